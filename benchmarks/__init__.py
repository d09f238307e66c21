"""Speed and accuracy beside the baselines."""
