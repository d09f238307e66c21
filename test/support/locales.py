"""A locale with a decimal comma, which few machines that run tests have installed."""

import subprocess

_NUMBERS = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep "."\ngrouping 3;3\nEND LC_NUMERIC\n'


def with_decimal_comma(folder):
    """The variables that select it."""
    characters = "".join(f"<U{code:04X}> \\x{code:02x}\n" for code in range(128))
    (folder / "characters").write_text(f"<code_set_name> ANSI_X3.4-1968\nCHARMAP\n{characters}END CHARMAP\n")
    (folder / "numbers").write_text(_NUMBERS)
    # It warns of the categories that are left out, and then exits with 1.
    subprocess.run(["localedef", "-c", "-f", "characters", "-i", "numbers", "./es_ES"], cwd=folder, capture_output=True)
    variables = {"LOCPATH": f"{folder}:/usr/lib/locale", "LC_ALL": "", "LC_NUMERIC": "es_ES", "LANG": "C.UTF-8"}
    assert subprocess.check_output(["locale", "decimal_point"], env=variables, text=True) == ",\n"
    return variables
