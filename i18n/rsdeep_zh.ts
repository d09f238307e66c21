<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated and not yet reviewed by a native speaker. -->
<TS version="2.1" language="zh_CN">
<context>
<name>RsDeep</name>
<message>
  <source>The map was trained on {count} of these {total} samples, and they flatter it. For an honest figure, label the points of Sample a map (rsdeep:samplemap).</source>
  <translation>这 {total} 个样本中有 {count} 个曾用于训练该地图，会使结果偏高。要得到可信的数值，请标注“地图抽样”(rsdeep:samplemap) 生成的点。</translation>
</message>
<message>
  <source>Overall accuracy {accuracy} on {count} samples.</source>
  <translation>{count} 个样本的总体精度为 {accuracy}。</translation>
</message>
<message>
  <source>Areas are not estimated, because no label lies on what is mapped as {classes}.</source>
  <translation>未估计面积，因为被分为 {classes} 的区域内没有标签。</translation>
</message>
<message>
  <source>Accuracy of {map}</source>
  <translation>{map} 的精度</translation>
</message>
<message>
  <source>Area estimates</source>
  <translation>面积估计</translation>
</message>
<message>
  <source>These figures weight each mapped class by its area (Olofsson et al. 2014), and ± marks a 95 % confidence interval. They hold only if the labels are a random sample within each mapped class, not chosen by hand.</source>
  <translation>这些数值按面积对各制图类别加权（Olofsson 等，2014），± 表示 95 % 置信区间。仅当标签是各制图类别内的随机样本而非人工挑选时才成立。</translation>
</message>
<message>
  <source>Area-weighted accuracy</source>
  <translation>面积加权精度</translation>
</message>
<message>
  <source>Mapped area</source>
  <translation>制图面积</translation>
</message>
<message>
  <source>Estimated area</source>
  <translation>估计面积</translation>
</message>
<message>
  <source>Class</source>
  <translation>类别</translation>
</message>
<message>
  <source>User's accuracy</source>
  <translation>用户精度</translation>
</message>
<message>
  <source>Producer's accuracy</source>
  <translation>生产者精度</translation>
</message>
<message>
  <source>No confidence intervals are given: they need points drawn at random, as those of Sample a map (rsdeep:samplemap) are. Neighbouring pixels, such as those of a polygon, are not independent samples.</source>
  <translation>不给出置信区间：需要随机抽取的点，例如“地图抽样”(rsdeep:samplemap) 生成的点。相邻像元（如同一多边形内的像元）不是独立样本。</translation>
</message>
<message>
  <source>No confidence intervals are given: they need labels that the map was not trained on.</source>
  <translation>不给出置信区间：需要未用于训练该地图的标签。</translation>
</message>
<message>
  <source>No confidence intervals are given: they need {count} samples or more in each mapped class.</source>
  <translation>不给出置信区间：每个制图类别至少需要 {count} 个样本。</translation>
</message>
<message>
  <source>A vector map must consist of polygons.</source>
  <translation>矢量地图必须由多边形组成。</translation>
</message>
<message>
  <source>map units</source>
  <translation>地图单位</translation>
</message>
<message>
  <source>0 in {map} is taken as unclassified, and left out. If it is a class, say so in ZERO.</source>
  <translation>{map} 中的 0 被视为未分类并已排除。若它是一个类别，请在 ZERO 中说明。</translation>
</message>
<message>
  <source>The labels' ids are matched as in the labels that the map was trained on: {classes}.</source>
  <translation>标签的编号按该地图训练标签中的对应关系匹配：{classes}。</translation>
</message>
<message>
  <source>{map} is not a class map, which has one band of class ids.</source>
  <translation>{map} 不是分类图；分类图只有一个类别编号波段。</translation>
</message>
<message>
  <source>{map} is not a class map: it has more than {limit} different values.</source>
  <translation>{map} 不是分类图：它有超过 {limit} 个不同的值。</translation>
</message>
<message>
  <source>The style {file}, which names the map's classes, is damaged: save it again, or remove it.</source>
  <translation>为地图类别命名的样式 {file} 已损坏：请重新保存或将其删除。</translation>
</message>
<message>
  <source>The classes are matched by the field {other}, which calls those of {field} as the map does.</source>
  <translation>类别按字段 {other} 匹配，该字段对 {field} 中各类别的命名与地图一致。</translation>
</message>
<message>
  <source>No label lies on a mapped part of the map.</source>
  <translation>没有标签位于地图的已分类区域。</translation>
</message>
<message>
  <source>The labels' classes ({labels}) are not those of the map ({classes}).</source>
  <translation>标签的类别（{labels}）与地图的类别（{classes}）不符。</translation>
</message>
<message>
  <source>The map has no class {classes}: those labels count as mistakes.</source>
  <translation>地图中没有类别 {classes}：这些标签计为错误。</translation>
</message>
<message>
  <source>{count} samples lie where nothing is mapped and were left out.</source>
  <translation>{count} 个样本位于未分类区域，已被排除。</translation>
</message>
<message>
  <source>Most labels meet one mapped class, but not that of their id: the classes seem to be numbered differently. The map has {classes}. Give labels with those names or ids.</source>
  <translation>多数标签对应同一个制图类别，但不是其编号所指的类别：类别编号似乎不同。地图的类别为 {classes}。请提供使用这些名称或编号的标签。</translation>
</message>
<message>
  <source>The margin must be above 0 and up to 50 %, the expected accuracy between 0 and 100 %, the points of a class 2 or more, and the seed 0 or more.</source>
  <translation>误差范围须大于 0 且不超过 50 %，预期精度须在 0 到 100 % 之间，每类点数至少为 2，随机种子不小于 0。</translation>
</message>
<message>
  <source>{count} points ({counts}). Write each one's true class in the field reference, then assess the map.</source>
  <translation>{count} 个点（{counts}）。请在 reference 字段中填写每个点的真实类别，然后评价地图。</translation>
</message>
<message>
  <source>Nothing is mapped, so there is nothing to sample.</source>
  <translation>地图中没有内容，无法抽样。</translation>
</message>
<message>
  <source>That would take more than {limit} points: allow a wider margin, or fewer points a class.</source>
  <translation>所需点数超过 {limit}：请放宽误差范围或减少每类点数。</translation>
</message>
<message>
  <source>The cloud mask {name} must be one band that overlaps the imagery.</source>
  <translation>云掩膜 {name} 必须是与影像重叠的单波段栅格。</translation>
</message>
<message>
  <source>Cloud is taken from {name}, by the codes of {kind}.</source>
  <translation>云取自 {name}，按 {kind} 的编码解读。</translation>
</message>
<message>
  <source>Cloud is where {name} is not 0.</source>
  <translation>{name} 不为 0 的位置视为云。</translation>
</message>
<message>
  <source>{name} is no cloud mask: it must hold 0 for clear ground and 1, 2, 3 or 255 for cloud and shadow. A product's own mask is read if it has SCL, QA_PIXEL, QA60 or Fmask in its name.</source>
  <translation>{name} 不是云掩膜：无云地面须为 0，云和阴影须为 1、2、3 或 255。产品自带的掩膜只要名称中含有 SCL、QA_PIXEL、QA60 或 Fmask 即可读取。</translation>
</message>
<message>
  <source>The device must be one of {devices}, and the number of threads 0 or more.</source>
  <translation>设备必须是 {devices} 之一，线程数不得小于 0。</translation>
</message>
<message>
  <source>A run needs at least {least} MB of memory.</source>
  <translation>一次运行至少需要 {least} MB 内存。</translation>
</message>
<message>
  <source>The Dask scheduler at {address} cannot be reached ({reason}).</source>
  <translation>无法连接位于 {address} 的 Dask 调度器（{reason}）。</translation>
</message>
<message>
  <source>The Dask cluster has {count} worker threads.</source>
  <translation>Dask 集群有 {count} 个工作线程。</translation>
</message>
<message>
  <source>The cluster's workers lack a Python package ({reason}): install RS Deep on each.</source>
  <translation>集群的工作节点缺少 Python 包（{reason}）：请在每个节点上安装 RS Deep。</translation>
</message>
<message>
  <source>The same work ended several of the cluster's workers: see their logs.</source>
  <translation>同一任务导致多个工作节点终止：请查看其日志。</translation>
</message>
<message>
  <source>The connection to the Dask scheduler was lost.</source>
  <translation>与 Dask 调度器的连接已断开。</translation>
</message>
<message>
  <source>The run was cancelled.</source>
  <translation>运行已取消。</translation>
</message>
<message>
  <source>{file} is an RS Deep model: run it with the algorithm of its job.</source>
  <translation>{file} 是 RS Deep 模型：请用对应任务的算法运行。</translation>
</message>
<message>
  <source>The scale must be greater than 0.</source>
  <translation>缩放系数必须大于 0。</translation>
</message>
<message>
  <source>The model expects 8-bit values and {image} holds {type}: give the SCALE that brings its values to 0-255, such as 0.085 for 0-3000.</source>
  <translation>模型需要 8 位数值，而 {image} 为 {type}：请用 SCALE 将其缩放到 0-255，例如 0-3000 用 0.085。</translation>
</message>
<message>
  <source>The model has several outputs; the first is mapped.</source>
  <translation>模型有多个输出；仅使用第一个。</translation>
</message>
<message>
  <source>The model takes {needed} bands and got {found}: say which in BANDS.</source>
  <translation>模型需要 {needed} 个波段，实际为 {found} 个：请在 BANDS 中指定。</translation>
</message>
<message>
  <source>Bands given to the model: {bands}.</source>
  <translation>输入模型的波段：{bands}。</translation>
</message>
<message>
  <source>The imagery's pixel size is unknown, so it is not resampled for the model.</source>
  <translation>影像像元大小未知，因此不为模型重采样。</translation>
</message>
<message>
  <source>The model is for pixels of {model} m and these have {image} m: set RESOLUTION to 0 to run anyway.</source>
  <translation>模型适用于 {model} 米像元，而影像为 {image} 米：如仍要运行，请将 RESOLUTION 设为 0。</translation>
</message>
<message>
  <source>Resampling from {image} m to {model} m for the model.</source>
  <translation>正在为模型从 {image} 米重采样到 {model} 米。</translation>
</message>
<message>
  <source>The model {file} is damaged: its card cannot be read ({reason}).</source>
  <translation>模型 {file} 已损坏：无法读取其模型卡（{reason}）。</translation>
</message>
<message>
  <source>{file} is a {kind} model: only segmentation models run.</source>
  <translation>{file} 是 {kind} 模型：只能运行分割模型。</translation>
</message>
<message>
  <source>{file} is neither a segmentation model for square tiles nor a classifier of pixels.</source>
  <translation>{file} 既不是方形瓦片分割模型，也不是像元分类器。</translation>
</message>
<message>
  <source>(is the disk full?)</source>
  <translation>（磁盘是否已满？）</translation>
</message>
<message>
  <source>A file could not be read or written: {reason}.</source>
  <translation>无法读取或写入文件：{reason}。</translation>
</message>
<message>
  <source>The extent or the mask does not overlap the imagery.</source>
  <translation>范围或掩膜与影像不重叠。</translation>
</message>
<message>
  <source>Line {line} of {name} has the geometry {value}: write it as WKT, such as POINT (15.2 45.1).</source>
  <translation>{name} 第 {line} 行的几何为 {value}：请写成 WKT，例如 POINT (15.2 45.1)。</translation>
</message>
<message>
  <source>Line {line} of {name} has {value}, which may mean {small} or {large}: write the coordinates with four decimals, or with no mark between thousands.</source>
  <translation>{name} 第 {line} 行的 {value} 可能表示 {small} 或 {large}：请用四位小数书写坐标，或不使用千位分隔符。</translation>
</message>
<message>
  <source>Line {line} of {name} has the coordinate {value}: write it as a plain number, such as -15.25.</source>
  <translation>{name} 第 {line} 行的坐标为 {value}：请写成普通数字，例如 -15.25。</translation>
</message>
<message>
  <source>{name} has no field {field}; its fields are {fields}.</source>
  <translation>{name} 没有字段 {field}；其字段为 {fields}。</translation>
</message>
<message>
  <source>{name} has two columns {field}: rename one.</source>
  <translation>{name} 有两列 {field}：请重命名其中一列。</translation>
</message>
<message>
  <source>{name} has no geometry, and no columns x and y or lon and lat, among {fields}.</source>
  <translation>{name} 没有几何，{fields} 中也没有 x、y 或 lon、lat 列。</translation>
</message>
<message>
  <source>{name} is damaged or incomplete: {reason}.</source>
  <translation>{name} 已损坏或不完整：{reason}。</translation>
</message>
<message>
  <source>{file} holds the layers {layers}: name one, as in {file}|layername=labels.</source>
  <translation>{file} 包含图层 {layers}：请指定其一，例如 {file}|layername=labels。</translation>
</message>
<message>
  <source>{name} is empty.</source>
  <translation>{name} 为空。</translation>
</message>
<message>
  <source>{name} has no rows under its header.</source>
  <translation>{name} 的表头下没有数据行。</translation>
</message>
<message>
  <source>Line {line} of {name} has more values than the header has columns ({values}): put quotes around a value that holds the separator, such as a decimal comma.</source>
  <translation>{name} 第 {line} 行的值多于表头的列数（{values}）：请为含有分隔符（如小数逗号）的值加上引号。</translation>
</message>
<message>
  <source>{name} cannot be read: {reason}.</source>
  <translation>无法读取 {name}：{reason}。</translation>
</message>
<message>
  <source>Line {line} of {name} opens a quote and does not close it: remove the quote, or close it.</source>
  <translation>{name} 第 {line} 行的引号未闭合：请删除或补全引号。</translation>
</message>
<message>
  <source>{image}: left out {dropped} of {count} bands that are flagged bad, empty or constant.</source>
  <translation>{image}：已排除 {count} 个波段中的 {dropped} 个坏波段、空波段或常值波段。</translation>
</message>
<message>
  <source>All the bands listed in BANDS are flagged bad, empty or constant.</source>
  <translation>BANDS 中列出的波段均被标记为坏波段、为空或为常数。</translation>
</message>
<message>
  <source>The model takes reflectance, but {image} seems to hold radiance or uncalibrated numbers. If it is reflectance, give its scale in BANDS, as in scale=0.0001.</source>
  <translation>模型需要反射率，但 {image} 似乎是辐亮度或未定标的数值。如果它是反射率，请在 BANDS 中给出比例，例如 scale=0.0001。</translation>
</message>
<message>
  <source>The model learned from uncalibrated numbers: it suits {image} only if that is scaled alike.</source>
  <translation>模型由未定标数值训练：仅当 {image} 的数值尺度相同时才适用。</translation>
</message>
<message>
  <source>Without wavelengths, bands are matched in order, but {image} has {found} and not {needed}.</source>
  <translation>没有波长时按顺序匹配波段，但 {image} 有 {found} 个而非 {needed} 个。</translation>
</message>
<message>
  <source>The model needs band {band} of {image}, which is flagged bad, empty or constant.</source>
  <translation>模型需要 {image} 的第 {band} 波段，但它是坏波段、空波段或常值波段。</translation>
</message>
<message>
  <source>{image} does not cover {count} of the model's wavelengths, between {low} and {high} nm.</source>
  <translation>{image} 未覆盖模型在 {low} 至 {high} nm 之间的 {count} 个波长。</translation>
</message>
<message>
  <source>{image} lacks {count} of the model's wavelengths, between {low} and {high} nm: interpolated.</source>
  <translation>{image} 缺少模型在 {low} 至 {high} nm 之间的 {count} 个波长：已插值。</translation>
</message>
<message>
  <source>The forest takes at most {count} classes.</source>
  <translation>随机森林最多支持 {count} 个类别。</translation>
</message>
<message>
  <source>DWS-MKL is trained alone, without scikit-learn's forest, which often maps better. {reason}</source>
  <translation>仅训练 DWS-MKL，未使用制图效果通常更好的 scikit-learn 随机森林。{reason}</translation>
</message>
<message>
  <source>The model learned its context from pixels of {trained:.3g} m, and these have {found:.3g} m.</source>
  <translation>模型的空间上下文学自 {trained:.3g} 米像元，而影像为 {found:.3g} 米。</translation>
</message>
<message>
  <source>The smallest area must be 0 or more, and a class id under 2,147,483,647.</source>
  <translation>最小面积须不小于 0，类别编号须小于 2,147,483,647。</translation>
</message>
<message>
  <source>Confidence</source>
  <translation>置信度</translation>
</message>
<message>
  <source>The id {number} is that of the class {name}: choose another for unknown pixels.</source>
  <translation>编号 {number} 已属于类别 {name}：请为未知像元另选一个。</translation>
</message>
<message>
  <source>The model {file} is too old to tell unknown pixels: train it again.</source>
  <translation>模型 {file} 过旧，无法识别未知像元：请重新训练。</translation>
</message>
<message>
  <source>Unknown</source>
  <translation>未知</translation>
</message>
<message>
  <source>For a model that fits it, train with this image as INPUT, or choose the bands to train on in BANDS.</source>
  <translation>要得到适用的模型，请以此影像作为 INPUT 训练，或在 BANDS 中选择用于训练的波段。</translation>
</message>
<message>
  <source>For a model that fits it, train again with this image in MORE_INPUTS, or with BANDS={bands}.</source>
  <translation>要得到适用的模型，请将此影像加入 MORE_INPUTS 或使用 BANDS={bands} 重新训练。</translation>
</message>
<message>
  <source>{image} is {gain:.2f} times as bright as the image that the model learned from, so it is divided by that. To take it as it is, switch off MATCH_BRIGHTNESS.</source>
  <translation>{image} 的亮度是模型训练影像的 {gain:.2f} 倍，因此已除以该系数。若要保持原样，请关闭 MATCH_BRIGHTNESS。</translation>
</message>
<message>
  <source>{image} states no wavelengths, which the bundled model needs: train a model on it instead.</source>
  <translation>{image} 没有内置模型所需的波长信息：请改用它训练模型。</translation>
</message>
<message>
  <source>These classes have a single polygon or sample, so they are learned but not validated: {classes}.</source>
  <translation>以下类别只有一个多边形或样本，因此参与训练但未经验证：{classes}。</translation>
</message>
<message>
  <source>{file} is not an ENVI spectral library with a header that gives wavelengths ({reason}).</source>
  <translation>{file} 不是头文件中带有波长的 ENVI 光谱库（{reason}）。</translation>
</message>
<message>
  <source>{file} has no class table, and its header does not name each spectrum: put {table} beside it.</source>
  <translation>{file} 没有类别表，其头文件也未给每条光谱命名：请将 {table} 放在它旁边。</translation>
</message>
<message>
  <source>{file} has no class table with a column {field}: put {table} beside it, or leave LIBRARY_FIELD empty to take the spectra's names as their classes.</source>
  <translation>{file} 没有含 {field} 列的类别表：请将 {table} 放在它旁边，或将 LIBRARY_FIELD 留空以用光谱名称作为类别。</translation>
</message>
<message>
  <source>{image} shares no wavelengths with the library.</source>
  <translation>{image} 与光谱库没有共同的波长。</translation>
</message>
<message>
  <source>Left out {count} spectra without a class.</source>
  <translation>已略去 {count} 条没有类别的光谱。</translation>
</message>
<message>
  <source>No wavelength of {file} has a value in every spectrum.</source>
  <translation>{file} 中没有任何波长在所有光谱中都有值。</translation>
</message>
<message>
  <source>Choose the library's class column (LIBRARY_FIELD) from: {fields}.</source>
  <translation>请从以下列中选择光谱库的类别列（LIBRARY_FIELD）：{fields}。</translation>
</message>
<message>
  <source>The library has {spectra} spectra, but {name} has {rows} rows: give each spectrum one row, or its name in a column called spectra names.</source>
  <translation>光谱库有 {spectra} 条光谱，但 {name} 有 {rows} 行：请为每条光谱提供一行，或在名为 spectra names 的列中给出其名称。</translation>
</message>
<message>
  <source>{name} has no column of the spectra's names, so its rows are taken to be in their order.</source>
  <translation>{name} 没有光谱名称列，因此按光谱的顺序对应各行。</translation>
</message>
<message>
  <source>The library has no class table, so the spectra's names are the classes: {counts}.</source>
  <translation>光谱库没有类别表，因此以光谱名称作为类别：{counts}。</translation>
</message>
<message>
  <source>{count} spectra, such as {spectrum}, have other names in {name}: they are matched by their order.</source>
  <translation>{count} 条光谱（如 {spectrum}）在 {name} 中名称不同：已按顺序匹配。</translation>
</message>
<message>
  <source>{name} does not name {spectrum}, which is given the one row that is left, on line {line}.</source>
  <translation>{name} 中没有 {spectrum}，已将仅剩的第 {line} 行分配给它。</translation>
</message>
<message>
  <source>{name} has no row for {count} spectra, such as {spectrum}, and line {line} names none of them: spell the names as the library's header does.</source>
  <translation>{name} 中缺少 {count} 条光谱（如 {spectrum}）的行，而第 {line} 行与它们都不对应：请按光谱库头文件的写法拼写名称。</translation>
</message>
<message>
  <source>Left out {count} spectra, such as {spectrum}, that have no row in {name}.</source>
  <translation>已略去在 {name} 中没有对应行的 {count} 条光谱（如 {spectrum}）。</translation>
</message>
<message>
  <source>Left out {count} rows of {name} that name no spectrum, from line {line}.</source>
  <translation>已略去 {name} 中从第 {line} 行起不对应任何光谱的 {count} 行。</translation>
</message>
<message>
  <source>Lines {lines} of {name} give different classes to {spectrum}, so {count} spectra cannot be used: give each its own name, or keep the rows in the library's order.</source>
  <translation>{name} 第 {lines} 行为 {spectrum} 给出了不同的类别，因此 {count} 条光谱无法使用：请为每条光谱单独命名，或保持各行与光谱库顺序一致。</translation>
</message>
<message>
  <source>{name} holds no spectra: it needs a column headed wavelength and a named column for each spectrum, or a row for each spectrum under a header of wavelengths.</source>
  <translation>{name} 不含光谱：需要一列标题为 wavelength 的波长且每条光谱各占一个具名列，或以波长为表头、每条光谱各占一行。</translation>
</message>
<message>
  <source>Line {line} of {name} has {value} where a spectrum needs a number.</source>
  <translation>{name} 的第 {line} 行在光谱需要数字的位置出现了 {value}。</translation>
</message>
<message>
  <source>The method must be one of {methods}.</source>
  <translation>方法必须是 {methods} 之一。</translation>
</message>
<message>
  <source>The widest angle must be above 0 and at most 90 degrees.</source>
  <translation>最大角度须大于 0 且不超过 90 度。</translation>
</message>
<message>
  <source>No match</source>
  <translation>无匹配</translation>
</message>
<message>
  <source>Fit</source>
  <translation>拟合度</translation>
</message>
<message>
  <source>{share:.0%} of the pixels have no match within {angle:g} degrees (MAX_ANGLE).</source>
  <translation>{share:.0%} 的像元在 {angle:g} 度以内没有匹配（MAX_ANGLE）。</translation>
</message>
<message>
  <source>The library has more than {limit} spectra: use a part of it.</source>
  <translation>光谱库的光谱超过 {limit} 条：请只使用其中一部分。</translation>
</message>
<message>
  <source>None of the library's spectra has a name or a class.</source>
  <translation>光谱库中没有任何光谱带有名称或类别。</translation>
</message>
<message>
  <source>{image} states no wavelengths, and has {found} bands where the library has {needed}.</source>
  <translation>{image} 未注明波长，且有 {found} 个波段，而光谱库有 {needed} 个。</translation>
</message>
<message>
  <source>{image} states no wavelengths: its bands are taken for the library's.</source>
  <translation>{image} 未注明波长：其波段被视为与光谱库相同。</translation>
</message>
<message>
  <source>{image} seems to hold radiance or uncalibrated numbers, which do not match reflectance spectra.</source>
  <translation>{image} 似乎是辐亮度或未定标数值，无法与反射率光谱匹配。</translation>
</message>
<message>
  <source>{image} and the library share {count} bands in the range to compare, and {least} are needed.</source>
  <translation>{image} 与光谱库在比较范围内共有 {count} 个波段，至少需要 {least} 个。</translation>
</message>
<message>
  <source>Comparing {count} bands from {low:.0f} to {high:.0f} nm.</source>
  <translation>正在比较 {low:.0f} 至 {high:.0f} nm 的 {count} 个波段。</translation>
</message>
<message>
  <source>Classification of {name}</source>
  <translation>{name} 的分类</translation>
</message>
<message>
  <source>The model {file} does not give the classes of its card.</source>
  <translation>模型 {file} 输出的类别与其模型卡不符。</translation>
</message>
<message>
  <source>Random forest</source>
  <translation>随机森林</translation>
</message>
<message>
  <source>Blend of DWS-MKL and the forest</source>
  <translation>DWS-MKL 与随机森林的融合</translation>
</message>
<message>
  <source>Accuracy on held-out labels</source>
  <translation>留出标签的精度</translation>
</message>
<message>
  <source>The labels were cut into five blocks in space, never through a polygon, and each block was mapped by a model that had not seen it. This is the share of their pixels that came out right. It is not the accuracy of the whole map, which is usually lower: labels show clear cases, and the method was chosen on them. To measure the map, use Sample a map and then Assess accuracy.</source>
  <translation>标签按空间划分为五块（不切分多边形），每块由未见过它的模型制图。此数值是其中分类正确的像元比例。它不是整幅地图的精度，后者通常更低：标签都是典型样例，且方法是依据它们选出的。要评价地图，请先使用“地图抽样”，再使用“精度评价”。</translation>
</message>
<message>
  <source>Pixels</source>
  <translation>像元</translation>
</message>
<message>
  <source>Accuracy by class</source>
  <translation>各类别精度</translation>
</message>
<message>
  <source>Methods compared</source>
  <translation>方法比较</translation>
</message>
<message>
  <source>All were tried on the same blocks, and ✓ marks what the model holds. A lower log loss is better. Overruled is the share of spectrally clear pixels, labelled or not, that context gave another class: it rises where roads, shores and ponds are smoothed away.</source>
  <translation>所有方法都在相同的分块上测试，✓ 表示模型所采用的方法。对数损失越低越好。“被改判”是光谱特征明确的像元（无论是否标注）被上下文改为其他类别的比例：道路、岸线和池塘被平滑掉时它会升高。</translation>
</message>
<message>
  <source>Method</source>
  <translation>方法</translation>
</message>
<message>
  <source>Context</source>
  <translation>上下文</translation>
</message>
<message>
  <source>Smoothing along edges</source>
  <translation>沿边缘平滑</translation>
</message>
<message>
  <source>Weight of the pixel itself</source>
  <translation>像元自身的权重</translation>
</message>
<message>
  <source>Overall accuracy</source>
  <translation>总体精度</translation>
</message>
<message>
  <source>Log loss</source>
  <translation>对数损失</translation>
</message>
<message>
  <source>Overruled</source>
  <translation>被改判</translation>
</message>
<message>
  <source>Depth</source>
  <translation>深度</translation>
</message>
<message>
  <source>Width</source>
  <translation>宽度</translation>
</message>
<message>
  <source>Channel</source>
  <translation>通道</translation>
</message>
<message>
  <source>Structure of DWS-MKL</source>
  <translation>DWS-MKL 的结构</translation>
</message>
<message>
  <source>Bands</source>
  <translation>波段</translation>
</message>
<message>
  <source>Components</source>
  <translation>分量</translation>
</message>
<message>
  <source>Samples</source>
  <translation>样本数</translation>
</message>
<message>
  <source>Kernel weights</source>
  <translation>核权重</translation>
</message>
<message>
  <source>Mean spectra</source>
  <translation>平均光谱</translation>
</message>
<message>
  <source>Wavelength (nm)</source>
  <translation>波长（nm）</translation>
</message>
<message>
  <source>Band</source>
  <translation>波段</translation>
</message>
<message>
  <source>Reflectance</source>
  <translation>反射率</translation>
</message>
<message>
  <source>Value</source>
  <translation>值</translation>
</message>
<message>
  <source>Left out {count} labelled pixels that are nodata.</source>
  <translation>已排除 {count} 个无数据的标注像元。</translation>
</message>
<message>
  <source>Training needs labels of at least two classes on valid pixels, but there are {count}.</source>
  <translation>训练需要有效像元上至少两个类别的标签，但只有 {count} 个。</translation>
</message>
<message>
  <source>Left out classes with no valid pixel: {classes}.</source>
  <translation>已排除没有有效像元的类别：{classes}。</translation>
</message>
<message>
  <source>All the labels lie on nodata.</source>
  <translation>所有标签都位于无数据区域。</translation>
</message>
<message>
  <source>Depth and width must be from 1 to {most}.</source>
  <translation>深度和宽度必须在 1 到 {most} 之间。</translation>
</message>
<message>
  <source>Give the imagery that the labels lie on (INPUT).</source>
  <translation>请提供标签所在的影像（INPUT）。</translation>
</message>
<message>
  <source>Hyperspectral model {name}</source>
  <translation>高光谱模型 {name}</translation>
</message>
<message>
  <source>Method: {method}.</source>
  <translation>方法：{method}。</translation>
</message>
<message>
  <source>Accuracy on {count} held-out samples: {accuracy}.</source>
  <translation>{count} 个留出样本的精度：{accuracy}。</translation>
</message>
<message>
  <source>BANDS must be band numbers of the imagery, from 1 to {count}, such as 3,2,1.</source>
  <translation>BANDS 必须是 1 到 {count} 的波段号，例如 3,2,1。</translation>
</message>
<message>
  <source>Line {line} of {name} has the class {value}: write a whole number in digits alone, or a name.</source>
  <translation>{name} 第 {line} 行的类别为 {value}：请写成仅含数字的整数或名称。</translation>
</message>
<message>
  <source>The labels have more than {limit} different values: choose a field or a raster of classes.</source>
  <translation>标签有超过 {limit} 个不同的值：请选择类别字段或类别栅格。</translation>
</message>
<message>
  <source>The class {name} is not readable text: save the labels as UTF-8.</source>
  <translation>类别 {name} 不是可读文本：请将标签保存为 UTF-8。</translation>
</message>
<message>
  <source>No label of {name} falls on the imagery: check its CRS and its classes.</source>
  <translation>{name} 没有标签落在影像上：请检查其坐标系和类别。</translation>
</message>
<message>
  <source>Labelled pixels: {counts}.</source>
  <translation>标注像元：{counts}。</translation>
</message>
<message>
  <source>The labelled pixels do not all fit in the run's memory, so {count} random ones are used.</source>
  <translation>已标注像元无法全部放入本次运行的内存，因此随机使用其中 {count} 个。</translation>
</message>
<message>
  <source>The labels cover more than {limit} pixels: use fewer.</source>
  <translation>标签覆盖超过 {limit} 个像元：请减少标签。</translation>
</message>
<message>
  <source>Labels: {used} features used; left out: {empty} without a class, {outside} off the imagery or under another class.</source>
  <translation>标签：使用了 {used} 个要素；已排除：{empty} 个无类别，{outside} 个在影像外或被其他类别覆盖。</translation>
</message>
<message>
  <source>{name} has several bands, so it is no raster of classes.</source>
  <translation>{name} 有多个波段，因此不是类别栅格。</translation>
</message>
<message>
  <source>{name} holds fractions, so it is no raster of classes.</source>
  <translation>{name} 含有小数，因此不是类别栅格。</translation>
</message>
<message>
  <source>The model {file} cannot be trained further: its weights do not fit the network ({name}).</source>
  <translation>无法继续训练模型 {file}：其权重与网络不匹配（{name}）。</translation>
</message>
<message>
  <source>{file} has model format {version}, which needs a newer RS Deep: update the plugin.</source>
  <translation>{file} 的模型格式为 {version}，需要更新版本的 RS Deep：请更新插件。</translation>
</message>
<message>
  <source>The card of the model {file} does not fit its graph ({entry}): get the file again, or train it again.</source>
  <translation>模型 {file} 的说明卡与其计算图不符（{entry}）：请重新获取文件或重新训练。</translation>
</message>
<message>
  <source>The bundled model {name} is missing: install RS Deep again.</source>
  <translation>缺少内置模型 {name}：请重新安装 RS Deep。</translation>
</message>
<message>
  <source>{file} is a model for another job: it is for {found}, and this needs one for {needed}.</source>
  <translation>{file} 是其他任务的模型：它用于 {found}，而此处需要用于 {needed} 的模型。</translation>
</message>
<message>
  <source>The model {file} keeps its weights in other files: export it as one file.</source>
  <translation>模型 {file} 的权重保存在其他文件中：请导出为单个文件。</translation>
</message>
<message>
  <source>Model: {name}, running on {device}.</source>
  <translation>模型：{name}，运行于 {device}。</translation>
</message>
<message>
  <source>{file} is larger than the 1 GB that a model may have.</source>
  <translation>{file} 超过了模型 1 GB 的上限。</translation>
</message>
<message>
  <source>The model {file} cannot be read: {reason}.</source>
  <translation>无法读取模型 {file}：{reason}。</translation>
</message>
<message>
  <source>{file} is not an RS Deep model: run other ONNX models with Apply model (rsdeep:applymodel).</source>
  <translation>{file} 不是 RS Deep 模型：请用“应用模型”（rsdeep:applymodel）运行其他 ONNX 模型。</translation>
</message>
<message>
  <source>{file} is not an ONNX model file, or it is damaged or incomplete.</source>
  <translation>{file} 不是 ONNX 模型文件，或已损坏、不完整。</translation>
</message>
<message>
  <source>The installed onnxruntime cannot run on the device {device}.</source>
  <translation>已安装的 onnxruntime 无法在设备 {device} 上运行。</translation>
</message>
<message>
  <source>The model {file} is too new for the installed onnxruntime: export it with opset {opset} or lower.</source>
  <translation>模型 {file} 对已安装的 onnxruntime 来说太新：请用 opset {opset} 或更低版本导出。</translation>
</message>
<message>
  <source>The model {file} cannot be run: {reason}.</source>
  <translation>无法运行模型 {file}：{reason}。</translation>
</message>
<message>
  <source>{file} could not be put back after a failure ({reason}): it is kept as {spare}.</source>
  <translation>出错后无法恢复 {file}（{reason}）：已保留为 {spare}。</translation>
</message>
<message>
  <source>{file} cannot be written: {reason}.</source>
  <translation>无法写入 {file}：{reason}。</translation>
</message>
<message>
  <source>{file} exists and is not a GeoPackage: choose another file.</source>
  <translation>{file} 已存在且不是 GeoPackage：请选择其他文件。</translation>
</message>
<message>
  <source>The output {file} is also an input: choose another file.</source>
  <translation>输出 {file} 同时也是输入：请选择其他文件。</translation>
</message>
<message>
  <source>The imagery has no CRS, so no area can be measured.</source>
  <translation>影像没有坐标系，无法量算面积。</translation>
</message>
<message>
  <source>Rasters are written as GeoTIFF: end {file} with .tif.</source>
  <translation>栅格以 GeoTIFF 写出：{file} 应以 .tif 结尾。</translation>
</message>
<message>
  <source>Two outputs would be written to {file}: give each its own.</source>
  <translation>两个输出都将写入 {file}：请分别指定文件。</translation>
</message>
<message>
  <source>{file} cannot be written: use one of the formats {formats}.</source>
  <translation>无法写入 {file}：请使用 {formats} 格式之一。</translation>
</message>
<message>
  <source>This needs the Python package {package}, which could not be loaded ({reason}): run Install dependencies (rsdeep:installdependencies) to get it.</source>
  <translation>需要 Python 包 {package}，但无法加载（{reason}）：请运行“安装依赖”（rsdeep:installdependencies）。</translation>
</message>
<message>
  <source>{name} takes one layer, and {count} were given: join them first, tiles with Build virtual raster (gdalbuildvrt) and vector layers with Merge vector layers, or run once for each.</source>
  <translation>{name} 只接受一个图层，但给出了 {count} 个：请先合并（瓦片用“构建虚拟栅格”(gdalbuildvrt)，矢量图层用“合并矢量图层”），或逐个运行。</translation>
</message>
<message>
  <source>The temporary folder {folder} is full: free some space, or name another in TMPDIR.</source>
  <translation>临时文件夹 {folder} 已满：请释放空间，或在 TMPDIR 中指定另一个。</translation>
</message>
<message>
  <source>Water and floods</source>
  <translation>水体与洪水</translation>
</message>
<message>
  <source>Scenes</source>
  <translation>场景</translation>
</message>
<message>
  <source>Hyperspectral</source>
  <translation>高光谱</translation>
</message>
<message>
  <source>Land cover</source>
  <translation>土地覆盖</translation>
</message>
<message>
  <source>Tools</source>
  <translation>工具</translation>
</message>
<message>
  <source>Apply model</source>
  <translation>应用模型</translation>
</message>
<message>
  <source>You need imagery and an ONNX file: a segmentation model made for Deepness, or a scikit-learn classifier exported with skl2onnx. You get a class map on the imagery's grid. Deepness models expect 8-bit values, so other imagery needs a scale.</source>
  <translation>需要影像和一个 ONNX 文件：为 Deepness 制作的分割模型，或用 skl2onnx 导出的 scikit-learn 分类器。得到与影像同网格的分类图。Deepness 模型需要 8 位数值，其他影像须给出缩放系数。</translation>
</message>
<message>
  <source>onnx,deepness,scikit-learn,segmentation,model</source>
  <translation>onnx,deepness,scikit-learn,分割,模型</translation>
</message>
<message>
  <source>Scale (stored values are multiplied by it)</source>
  <translation>缩放系数（与存储值相乘）</translation>
</message>
<message>
  <source>Band numbers in the model's order, such as 3,2,1</source>
  <translation>按模型顺序排列的波段号，例如 3,2,1</translation>
</message>
<message>
  <source>Pixel size in metres (empty for the model's, 0 for the imagery's)</source>
  <translation>像元大小（米；留空用模型的，0 用影像的）</translation>
</message>
<message>
  <source>Classes</source>
  <translation>类别</translation>
</message>
<message>
  <source>Assess accuracy</source>
  <translation>精度评价</translation>
</message>
<message>
  <source>You need a class map, raster or polygons, and labels that it was not trained on. You get a report with the confusion matrix, the accuracy of each class, and areas with confidence intervals. Labels that are numbers are matched with the map's class ids, and texts with its class names.</source>
  <translation>需要栅格或多边形分类图，以及未参与训练的标签。得到包含混淆矩阵、各类精度和带置信区间面积的报告。数字标签与类别编号匹配，文本标签与类别名称匹配。</translation>
</message>
<message>
  <source>accuracy,validation,confusion matrix,kappa,area,report</source>
  <translation>精度,验证,混淆矩阵,kappa,面积,报告</translation>
</message>
<message>
  <source>Map</source>
  <translation>地图</translation>
</message>
<message>
  <source>Class field of a polygon map (empty for class)</source>
  <translation>多边形地图的类别字段（留空为 class）</translation>
</message>
<message>
  <source>A class if the map has a class 0</source>
  <translation>若地图有类别 0 则为类别</translation>
</message>
<message>
  <source>Unlabelled</source>
  <translation>未标注</translation>
</message>
<message>
  <source>A class</source>
  <translation>一个类别</translation>
</message>
<message>
  <source>The value 0 is</source>
  <translation>值 0 表示</translation>
</message>
<message>
  <source>A random sample if they are points</source>
  <translation>若为点则是随机样本</translation>
</message>
<message>
  <source>Chosen by hand</source>
  <translation>人工挑选</translation>
</message>
<message>
  <source>A random sample</source>
  <translation>随机样本</translation>
</message>
<message>
  <source>The labels are</source>
  <translation>标签是</translation>
</message>
<message>
  <source>Matrix and areas</source>
  <translation>矩阵与面积</translation>
</message>
<message>
  <source>Kappa</source>
  <translation>Kappa 系数</translation>
</message>
<message>
  <source>Samples that the map was trained on</source>
  <translation>曾用于训练该地图的样本</translation>
</message>
<message>
  <source>Half of its 95 % confidence interval</source>
  <translation>其 95% 置信区间的半宽</translation>
</message>
<message>
  <source>Assess a flood</source>
  <translation>洪水影响评估</translation>
</message>
<message>
  <source>What you need: the result of Map a flood, and whichever of these you have, in any CRS: districts, layers of buildings, roads or fields, a raster of people per pixel, and an elevation model.
What you get: a brief that prints on one page, with the flooded area, the people and the features under water, in all and by district; if you wish, the affected features and the water's depth.</source>
  <translation>所需：“洪水制图”的结果，以及您手头的以下数据（坐标系不限）：分区，建筑物、道路或农田图层，每像元人口栅格，高程模型。
所得：一页即可打印的简报，列出总计及各分区的淹没面积、受淹人口和要素；还可输出受影响要素和水深。</translation>
</message>
<message>
  <source>flood,impact,exposure,damage,population,depth,report,disaster</source>
  <translation>洪水,影响,暴露,损失,人口,水深,报告,灾害</translation>
</message>
<message>
  <source>Flood map</source>
  <translation>洪水图</translation>
</message>
<message>
  <source>Districts</source>
  <translation>分区</translation>
</message>
<message>
  <source>Field with the districts' names</source>
  <translation>分区名称字段</translation>
</message>
<message>
  <source>Buildings, roads and other layers</source>
  <translation>建筑物、道路及其他图层</translation>
</message>
<message>
  <source>People per pixel</source>
  <translation>每像元人口</translation>
</message>
<message>
  <source>Elevation in metres (for the water's depth)</source>
  <translation>高程（米，用于计算水深）</translation>
</message>
<message>
  <source>Title of the brief</source>
  <translation>简报标题</translation>
</message>
<message>
  <source>Impact by district</source>
  <translation>各分区影响</translation>
</message>
<message>
  <source>Affected features</source>
  <translation>受影响要素</translation>
</message>
<message>
  <source>Water depth</source>
  <translation>水深</translation>
</message>
<message>
  <source>Flooded (km²)</source>
  <translation>被淹（km²）</translation>
</message>
<message>
  <source>Share observed (0 to 1)</source>
  <translation>观测比例（0 到 1）</translation>
</message>
<message>
  <source>People affected</source>
  <translation>受影响人口</translation>
</message>
<message>
  <source>Number of affected features</source>
  <translation>受影响要素数</translation>
</message>
<message>
  <source>Flooded lines (km)</source>
  <translation>被淹线（km）</translation>
</message>
<message>
  <source>Flooded polygons (ha)</source>
  <translation>被淹面（ha）</translation>
</message>
<message>
  <source>Run a job on a folder</source>
  <translation>对文件夹运行任务</translation>
</message>
<message>
  <source>What you need: a folder of scenes or products. To spread the work over a cluster, give the address of a Dask scheduler whose workers have RS Deep and see the same paths.
What you get: a result for each scene and a summary table. A bad file is reported and passed over. Run it again after an interruption, and finished scenes are not redone.</source>
  <translation>所需：一个存放影像或产品的文件夹。如要分发到集群，请给出 Dask 调度器地址，其工作节点须装有 RS Deep 且能访问相同路径。
所得：每景一个结果和一张汇总表。有问题的文件会被报告并跳过。中断后再次运行时，已完成的不会重做。</translation>
</message>
<message>
  <source>batch,folder,archive,many,resume,dask,cluster</source>
  <translation>批处理,文件夹,存档,批量,续跑,dask,集群</translation>
</message>
<message>
  <source>Job</source>
  <translation>任务</translation>
</message>
<message>
  <source>Extract water</source>
  <translation>提取水体</translation>
</message>
<message>
  <source>Classify scenes</source>
  <translation>场景分类</translation>
</message>
<message>
  <source>Classify hyperspectral image</source>
  <translation>高光谱影像分类</translation>
</message>
<message>
  <source>Map a flood</source>
  <translation>洪水制图</translation>
</message>
<message>
  <source>Folder of scenes</source>
  <translation>影像文件夹</translation>
</message>
<message>
  <source>Only files named like this (such as *.tif)</source>
  <translation>仅限匹配此名称的文件（如 *.tif）</translation>
</message>
<message>
  <source>Before (imagery or a water mask)</source>
  <translation>之前（影像或水体掩膜）</translation>
</message>
<message>
  <source>Address of a Dask scheduler</source>
  <translation>Dask 调度器地址</translation>
</message>
<message>
  <source>Folder for the results</source>
  <translation>结果文件夹</translation>
</message>
<message>
  <source>Summary table</source>
  <translation>汇总表</translation>
</message>
<message>
  <source>Scenes done</source>
  <translation>已完成景数</translation>
</message>
<message>
  <source>Scenes that failed</source>
  <translation>失败景数</translation>
</message>
<message>
  <source>This job needs {parameter}.</source>
  <translation>此任务需要 {parameter}。</translation>
</message>
<message>
  <source>Gives each pixel a class, and optionally the probability that it is right. A model applies to any image that covers its wavelengths. Without one, a bundled model makes a first map of built or bare ground, vegetation and water from a reflectance cube. On a city that it never saw, it got 85 % of the pixels right. For your own classes and a better map, use Supervised classification.</source>
  <translation>为每个像元给出类别，并可给出其正确的概率。模型适用于任何覆盖其波长的影像。未指定模型时，内置模型会根据反射率立方体生成建成区或裸地、植被和水体的初步地图。在一座从未见过的城市，它的像元正确率为 85 %。要使用自己的类别并得到更好的地图，请使用“监督分类”。</translation>
</message>
<message>
  <source>Match the brightness to that of the training image</source>
  <translation>使亮度与训练影像一致</translation>
</message>
<message>
  <source>Classify a folder of images</source>
  <translation>对文件夹中的图像分类</translation>
</message>
<message>
  <source>What you need: a folder of image chips, each of one scene. Images without a ground resolution get the aerial model unless you choose another.
What you get: a table with each file's class, a confidence and the runner-up. Files that cannot be read are named in the log and passed over.</source>
  <translation>所需：一个图像块文件夹，每块一个场景。没有地面分辨率的图像默认使用航空模型。
所得：列出各文件类别、置信度和次选类别的表。无法读取的文件会记入日志并跳过。</translation>
</message>
<message>
  <source>scene,chips,images,folder,classification</source>
  <translation>场景,图像块,图像,文件夹,分类</translation>
</message>
<message>
  <source>Folder of images</source>
  <translation>图像文件夹</translation>
</message>
<message>
  <source>Classes of the images</source>
  <translation>图像的类别</translation>
</message>
<message>
  <source>Images</source>
  <translation>图像</translation>
</message>
<message>
  <source>Supervised classification</source>
  <translation>监督分类</translation>
</message>
<message>
  <source>What you need: an image (colour, multispectral, radar or hyperspectral) and a few polygons or points of each class, spread over it. Three or more a class are best.
What you get: a land-cover map and a report; if you wish, the confidence, the areas and the model. There is nothing to tune: a random forest and DWS-MKL are both trained, and validation chooses between them and sets the smoothing. Where the map is wrong, add a polygon there and run it again.</source>
  <translation>所需输入：一幅影像（彩色、多光谱、雷达或高光谱），以及分散在影像上的每类少量多边形或点，每类最好三个以上。
输出结果：土地覆盖图和报告；还可输出置信度、面积和模型。无需调参：随机森林和 DWS-MKL 都会训练，由验证在两者间选择并确定平滑程度。若地图某处有误，在该处添加多边形后重新运行。</translation>
</message>
<message>
  <source>supervised,land cover,random forest,multispectral,training areas</source>
  <translation>监督分类,土地覆盖,随机森林,多光谱,训练区</translation>
</message>
<message>
  <source>What you need: an orthophoto, or satellite imagery of up to 32 m a pixel, with red, green and blue. The bundled models know 24 kinds of land use from the air and 13 from orbit; Train a scene model gives you classes of your own.
What you get: a grid of cells, or your own polygons, each with its class, a confidence and the runner-up. Cells unlike anything the model knows are marked uncertain.</source>
  <translation>所需：含红、绿、蓝波段的正射影像，或像元不超过 32 米的卫星影像。内置模型可识别 24 类航空和 13 类卫星土地利用；“训练场景模型”可自定义类别。
所得：网格单元或您的多边形，各带类别、置信度和次选类别。与模型所知均不相似的单元标为不确定。</translation>
</message>
<message>
  <source>scene,land use,land cover,classification,orthophoto,aerial,jm-net</source>
  <translation>场景,土地利用,土地覆盖,分类,正射影像,航空,jm-net</translation>
</message>
<message>
  <source>Polygons to classify instead of a grid</source>
  <translation>代替网格进行分类的多边形</translation>
</message>
<message>
  <source>Overlap of cells (%)</source>
  <translation>单元重叠度（%）</translation>
</message>
<message>
  <source>Scene raster</source>
  <translation>场景栅格</translation>
</message>
<message>
  <source>Area by class</source>
  <translation>各类面积</translation>
</message>
<message>
  <source>Cells</source>
  <translation>单元数</translation>
</message>
<message>
  <source>Uncertain cells</source>
  <translation>不确定单元数</translation>
</message>
<message>
  <source>What you need: one image: Sentinel-2, Landsat, HLS, calibrated Sentinel-1, RGB + NIR or plain RGB. Any band file of a product stands for the whole product. The bands, their units and the model are found for you.
What you get: a map of water (1), land (0) and nodata or thick cloud (255), and the water's area; if you wish, its probability and its polygons.</source>
  <translation>所需：一幅影像：Sentinel-2、Landsat、HLS、已定标的 Sentinel-1、RGB + 近红外或普通 RGB。任一波段文件即代表整个产品。波段、单位和模型会自动确定。
所得：水体（1）、陆地（0）和无数据或厚云（255）的地图及水体面积；还可输出概率和多边形。</translation>
</message>
<message>
  <source>water,lake,river,flood,mask,sentinel,landsat,radar,ndwi</source>
  <translation>水体,湖泊,河流,洪水,掩膜,sentinel,landsat,雷达,ndwi</translation>
</message>
<message>
  <source>Water</source>
  <translation>水体</translation>
</message>
<message>
  <source>Probability of water</source>
  <translation>水体概率</translation>
</message>
<message>
  <source>Water polygons</source>
  <translation>水体多边形</translation>
</message>
<message>
  <source>Water (km²)</source>
  <translation>水体（km²）</translation>
</message>
<message>
  <source>Nodata or cloud (km²)</source>
  <translation>无数据或云（km²）</translation>
</message>
<message>
  <source>Find similar places</source>
  <translation>查找相似地点</translation>
</message>
<message>
  <source>What you need: imagery with red, green and blue, and a point or a polygon on what you are looking for, or a few.
What you get: a heat map of cells, each with its similarity to your examples and its rank. A second search of the same image is much faster than the first.</source>
  <translation>所需：含红、绿、蓝波段的影像，以及落在查找目标上的一个或几个点或多边形。
所得：单元热力图，每个单元带有与样例的相似度及排名。再次搜索同一影像会比第一次快得多。</translation>
</message>
<message>
  <source>scene,similar,search,example,retrieval,heat map</source>
  <translation>场景,相似,搜索,样例,检索,热力图</translation>
</message>
<message>
  <source>Examples (points or polygons)</source>
  <translation>样例（点或多边形）</translation>
</message>
<message>
  <source>Similar places</source>
  <translation>相似地点</translation>
</message>
<message>
  <source>Install dependencies</source>
  <translation>安装依赖</translation>
</message>
<message>
  <source>You need an internet connection, and no administrator. You get the Python packages that RS Deep uses, in your QGIS profile and ready without a restart. Nothing that QGIS brings is changed.</source>
  <translation>需要联网，无需管理员权限。RS Deep 所用的 Python 包将装入您的 QGIS 用户配置，无需重启即可使用。QGIS 自带的内容不会改变。</translation>
</message>
<message>
  <source>install,setup,packages,pip,onnxruntime,torch</source>
  <translation>安装,设置,软件包,pip,onnxruntime,torch</translation>
</message>
<message>
  <source>Packages for</source>
  <translation>软件包用途</translation>
</message>
<message>
  <source>Installed packages</source>
  <translation>已安装的软件包</translation>
</message>
<message>
  <source>The packages are in {folder}.</source>
  <translation>软件包位于 {folder}。</translation>
</message>
<message>
  <source>Everything is installed already.</source>
  <translation>均已安装。</translation>
</message>
<message>
  <source>What you need: an image or a water mask (1 water, 0 land) from during the flood, and one from before it. Polygons of the usual water, or a raster of its occurrence, can stand in for the earlier one. Add more images of either date to join tiles, or to let radar fill what cloud hid.
What you get: a map of dry land (0), water on both dates (1), flooded (2), receded (3) and not observed (255), with the areas, also by district if you give districts. Assess a flood makes a brief of it.</source>
  <translation>所需：洪水期间和洪水之前各一幅影像或水体掩膜（1 为水体，0 为陆地）。常年水体多边形或水体出现频率栅格可代替之前的影像。可为任一日期添加更多影像，以拼接分幅或用雷达填补云遮挡区域。
所得：干燥陆地（0）、两期均为水体（1）、被淹（2）、退水（3）和未观测（255）的地图及面积；提供分区时还按分区统计。“洪水影响评估”可据此生成简报。</translation>
</message>
<message>
  <source>flood,inundation,change,disaster,water,sentinel,radar</source>
  <translation>洪水,淹没,变化,灾害,水体,sentinel,雷达</translation>
</message>
<message>
  <source>In place of an earlier image, or for the ground that it did not see.</source>
  <translation>代替之前的影像，或用于其未观测到的区域。</translation>
</message>
<message>
  <source>Tiles, or images that fill clouds. Each pixel comes from the first image that saw it.</source>
  <translation>分幅影像，或用于填补云区的影像。每个像元取自第一幅观测到它的影像。</translation>
</message>
<message>
  <source>The same as after</source>
  <translation>与之后的影像相同</translation>
</message>
<message>
  <source>After (imagery or a water mask)</source>
  <translation>之后（影像或水体掩膜）</translation>
</message>
<message>
  <source>More images from before</source>
  <translation>更多之前的影像</translation>
</message>
<message>
  <source>More images from after</source>
  <translation>更多之后的影像</translation>
</message>
<message>
  <source>Polygons of the usual water</source>
  <translation>常年水体多边形</translation>
</message>
<message>
  <source>Water occurrence (0 to 100)</source>
  <translation>水体出现频率（0 到 100）</translation>
</message>
<message>
  <source>Least occurrence of the usual water (%)</source>
  <translation>常年水体的最低出现频率（%）</translation>
</message>
<message>
  <source>Your own cloud mask for the image after</source>
  <translation>事后影像的自备云掩膜</translation>
</message>
<message>
  <source>Your own cloud mask for the image before</source>
  <translation>事前影像的自备云掩膜</translation>
</message>
<message>
  <source>Bands of the image before, if they differ</source>
  <translation>之前影像的波段（如不同）</translation>
</message>
<message>
  <source>Bands of more images that are unlike the first</source>
  <translation>与第一幅不同的其他影像的波段</translation>
</message>
<message>
  <source>Model for the image before, if it differs</source>
  <translation>之前影像的模型（如不同）</translation>
</message>
<message>
  <source>Bundled model for the image before</source>
  <translation>之前影像的内置模型</translation>
</message>
<message>
  <source>Flood</source>
  <translation>洪水</translation>
</message>
<message>
  <source>Flood polygons</source>
  <translation>洪水多边形</translation>
</message>
<message>
  <source>Areas by district</source>
  <translation>各分区面积</translation>
</message>
<message>
  <source>Source of each pixel</source>
  <translation>各像元的来源</translation>
</message>
<message>
  <source>Receded (km²)</source>
  <translation>退水（km²）</translation>
</message>
<message>
  <source>Water on both dates (km²)</source>
  <translation>两期均为水体（km²）</translation>
</message>
<message>
  <source>Give an image from during the flood (AFTER), and one of BEFORE, USUAL_WATER and OCCURRENCE.</source>
  <translation>请提供洪水期间的影像（AFTER），以及 BEFORE、USUAL_WATER、OCCURRENCE 之一。</translation>
</message>
<message>
  <source>Match spectra to a library</source>
  <translation>光谱库匹配</translation>
</message>
<message>
  <source>You need a reflectance cube and a spectral library, ENVI or CSV; one spectrum of each material is enough. You get a map of each pixel's best match, whatever its brightness, with 0 for no match; if you wish, the fit. For minerals, compare absorption features in a range such as 2000 to 2450 nm.</source>
  <translation>需要一个反射率立方体和一个光谱库（ENVI 或 CSV），每种材料一条光谱即可。输出每个像元的最佳匹配图，不受亮度影响，0 表示无匹配；还可输出拟合度。对于矿物，请在 2000 至 2450 nm 等范围内比较吸收特征。</translation>
</message>
<message>
  <source>Spectral library</source>
  <translation>光谱库</translation>
</message>
<message>
  <source>Spectral angle</source>
  <translation>光谱角</translation>
</message>
<message>
  <source>Absorption features (continuum removed)</source>
  <translation>吸收特征（去除包络线）</translation>
</message>
<message>
  <source>Widest angle in degrees (if empty 10, for features 35)</source>
  <translation>匹配的最大角度（度；留空为 10，吸收特征为 35）</translation>
</message>
<message>
  <source>Lowest wavelength (nm)</source>
  <translation>最短波长（nm）</translation>
</message>
<message>
  <source>Highest wavelength (nm)</source>
  <translation>最长波长（nm）</translation>
</message>
<message>
  <source>Class column of the library's table</source>
  <translation>光谱库表的类别列</translation>
</message>
<message>
  <source>Best match</source>
  <translation>最佳匹配</translation>
</message>
<message>
  <source>Areas by class</source>
  <translation>各类别面积</translation>
</message>
<message>
  <source>Monitor water</source>
  <translation>水体监测</translation>
</message>
<message>
  <source>What you need: images or water masks of one place on several dates, from any sensors. Dates are read from their metadata or their names, and tiles of one date are joined. Add polygons of your lakes for a series of each.
What you get: a map of how often each pixel was water (0 to 1) on the dates when it was seen, a table of the water's area by date with an estimate of what cloud hid, and a plot of it.</source>
  <translation>所需：同一地点多个日期的影像或水体掩膜，传感器不限。日期从元数据或文件名读取，同一日期的分幅会被拼接。添加湖泊多边形可得到每个湖泊的序列。
所得：每个像元在被观测到的日期中为水体的频率图（0 到 1）、含云遮挡部分估计值的逐日期水体面积表及其图表。</translation>
</message>
<message>
  <source>water,time series,frequency,occurrence,reservoir,drought</source>
  <translation>水体,时间序列,频率,出现率,水库,干旱</translation>
</message>
<message>
  <source>Imagery of each date</source>
  <translation>各日期的影像</translation>
</message>
<message>
  <source>Lakes</source>
  <translation>湖泊</translation>
</message>
<message>
  <source>Field with the lakes' names</source>
  <translation>湖泊名称字段</translation>
</message>
<message>
  <source>Water frequency</source>
  <translation>水体频率</translation>
</message>
<message>
  <source>Water area by date</source>
  <translation>各日期水体面积</translation>
</message>
<message>
  <source>Water area by lake</source>
  <translation>各湖泊水体面积</translation>
</message>
<message>
  <source>Dates observed</source>
  <translation>观测次数</translation>
</message>
<message>
  <source>Open a satellite product</source>
  <translation>打开卫星产品</translation>
</message>
<message>
  <source>What you need: a Sentinel-2, Landsat or HLS product as you downloaded it: its archive, its metadata file or any one of its band files.
What you get: one layer with all its bands aligned, named and scaled to reflectance, and its cloud mask. It refers to the product's files, so keep those.</source>
  <translation>所需：下载所得的 Sentinel-2、Landsat 或 HLS 产品：压缩包、元数据文件或任一波段文件。
所得：一个图层，所有波段已对齐、命名并换算为反射率，附云掩膜。它引用产品文件，请予保留。</translation>
</message>
<message>
  <source>sentinel,landsat,hls,safe,mtl,import,stack,bands</source>
  <translation>sentinel,landsat,hls,safe,mtl,导入,波段合成,波段</translation>
</message>
<message>
  <source>Archive, metadata file or band file</source>
  <translation>压缩包、元数据文件或波段文件</translation>
</message>
<message>
  <source>Product</source>
  <translation>产品</translation>
</message>
<message>
  <source>Sample a map</source>
  <translation>地图抽样</translation>
</message>
<message>
  <source>You need a class map, raster or polygons. You get random points in each class, as many as the margin of error needs. Write each point's true class in the field reference, then give the points to Assess accuracy for an honest accuracy and areas with confidence intervals.</source>
  <translation>需要一幅分类图（栅格或多边形）。输出各类别内的随机点，数量由误差范围决定。在 reference 字段中填写每个点的真实类别，再将这些点交给“精度评价”，即可得到可信的精度和带置信区间的面积。</translation>
</message>
<message>
  <source>accuracy,validation,stratified,random,sample,points</source>
  <translation>精度,验证,分层,随机,样本,点</translation>
</message>
<message>
  <source>Margin of error of the overall accuracy (± %)</source>
  <translation>总体精度的误差范围（± %）</translation>
</message>
<message>
  <source>Expected accuracy (%)</source>
  <translation>预期精度（%）</translation>
</message>
<message>
  <source>Fewest points in a class</source>
  <translation>每类最少点数</translation>
</message>
<message>
  <source>Random seed</source>
  <translation>随机种子</translation>
</message>
<message>
  <source>0 is a class, even if the map does not name it</source>
  <translation>0 是一个类别，即使地图未为其命名</translation>
</message>
<message>
  <source>Sample</source>
  <translation>样本</translation>
</message>
<message>
  <source>Train hyperspectral model</source>
  <translation>训练高光谱模型</translation>
</message>
<message>
  <source>Learns your classes from a hyperspectral or multispectral image and labelled points, polygons or pixels, or from an ENVI spectral library. Ten points a class are enough to start; spread them over the image. There is nothing to tune: how much spatial context helps is found by validation on held-out blocks, and the report gives that accuracy. Apply the model with Classify hyperspectral image.</source>
  <translation>从高光谱或多光谱影像及标注的点、多边形或像元，或从 ENVI 光谱库学习您的类别。每类十个点即可开始；请分散布设。无需调参：空间上下文的用量由留出区块验证确定，报告给出该精度。用“高光谱影像分类”应用模型。</translation>
</message>
<message>
  <source>Spectral library (instead of labels)</source>
  <translation>光谱库（代替标签）</translation>
</message>
<message>
  <source>Depth (empty to choose it)</source>
  <translation>深度（留空自动选择）</translation>
</message>
<message>
  <source>Width (empty to choose it)</source>
  <translation>宽度（留空自动选择）</translation>
</message>
<message>
  <source>Give either labels or a spectral library, not both.</source>
  <translation>请提供标签或光谱库，二者只能选一。</translation>
</message>
<message>
  <source>Train a scene model</source>
  <translation>训练场景模型</translation>
</message>
<message>
  <source>What you need: about ten examples of each of your classes: points or polygons on an image, or a folder with a subfolder of images for each class. On an image, one class is enough.
What you get: in seconds, a model file for Classify scenes, and a report of its accuracy on examples that were left out. It can map the image in the same run.</source>
  <translation>所需：每类约十个样例：影像上的点或多边形，或每类一个图像子文件夹。在影像上，一个类别即可。
所得：数秒内得到用于“场景分类”的模型文件，以及其在留出样例上的精度报告。可在同一次运行中为影像制图。</translation>
</message>
<message>
  <source>scene,train,few-shot,svm,fine-tune,jm-net,labels</source>
  <translation>场景,训练,小样本,svm,微调,jm-net,标签</translation>
</message>
<message>
  <source>Folder with a subfolder for each class (instead of imagery)</source>
  <translation>每类一个子文件夹的文件夹（代替影像）</translation>
</message>
<message>
  <source>Features and SVM (seconds)</source>
  <translation>特征加 SVM（数秒）</translation>
</message>
<message>
  <source>Fine-tune (minutes)</source>
  <translation>微调（数分钟）</translation>
</message>
<message>
  <source>JM-Net from scratch (needs hundreds of examples)</source>
  <translation>从头训练 JM-Net（需要数百个样例）</translation>
</message>
<message>
  <source>Epochs of a network's training</source>
  <translation>网络训练轮数</translation>
</message>
<message>
  <source>Give either imagery with labels (INPUT) or a folder of examples (FOLDER).</source>
  <translation>请提供带标签的影像（INPUT）或样例文件夹（FOLDER）之一。</translation>
</message>
<message>
  <source>Train a water model</source>
  <translation>训练水体模型</translation>
</message>
<message>
  <source>What you need: an image, and some points or polygons of water (1) and of land (0) where the bundled model goes wrong and where it is right. You need not label everything.
What you get: a model file for Extract water, a report on labels that were left out of training and on what changed elsewhere, and if you wish the new map. To see the map change as you click, use Raster &gt; RS Deep &gt; Teach.</source>
  <translation>所需：一幅影像，以及在内置模型出错和正确之处标注的一些水体（1）和陆地（0）点或多边形。不必全部标注。
所得：用于“提取水体”的模型文件，关于未参与训练的标签及其他区域变化的报告，以及可选的新地图。若要边点击边查看地图变化，请使用“栅格 &gt; RS Deep &gt; 示教”。</translation>
</message>
<message>
  <source>water,train,fine-tune,deep learning,labels</source>
  <translation>水体,训练,微调,深度学习,标签</translation>
</message>
<message>
  <source>Train the full ResNet-34 network (hours without a GPU)</source>
  <translation>训练完整的 ResNet-34 网络（无 GPU 需数小时）</translation>
</message>
<message>
  <source>Correct (seconds, and needs no torch)</source>
  <translation>校正（数秒，无需 torch）</translation>
</message>
<message>
  <source>ImageNet weights for the full network (empty to fetch them)</source>
  <translation>完整网络的 ImageNet 权重（留空则下载）</translation>
</message>
<message>
  <source>Classes that are water (comma-separated)</source>
  <translation>属于水体的类别（以逗号分隔）</translation>
</message>
<message>
  <source>Training steps</source>
  <translation>训练步数</translation>
</message>
<message>
  <source>Water IoU</source>
  <translation>水体 IoU</translation>
</message>
<message>
  <source>Changed outside the labels</source>
  <translation>标签之外的变化</translation>
</message>
<message>
  <source>{name} gave no picture of the extent: check the connection, or save the layer as a GeoTIFF.</source>
  <translation>{name} 未返回该范围的图像：请检查网络，或将图层另存为 GeoTIFF。</translation>
</message>
<message>
  <source>{name} is a basemap: give an extent (EXTENT) and a pixel size (RESOLUTION).</source>
  <translation>{name} 是底图：请给出范围（EXTENT）和像元大小（RESOLUTION）。</translation>
</message>
<message>
  <source>That is {width} x {height} pixels of {name}: choose a smaller extent or larger pixels.</source>
  <translation>这相当于 {name} 的 {width} x {height} 个像元：请缩小范围或增大像元。</translation>
</message>
<message>
  <source>Choose a model to see its card.</source>
  <translation>选择模型以查看其模型卡。</translation>
</message>
<message>
  <source>Model</source>
  <translation>模型</translation>
</message>
<message>
  <source>The bundled model that suits the imagery will run</source>
  <translation>将运行适合该影像的内置模型</translation>
</message>
<message>
  <source>Resolution</source>
  <translation>分辨率</translation>
</message>
<message>
  <source>Scores</source>
  <translation>得分</translation>
</message>
<message>
  <source>Licence</source>
  <translation>许可证</translation>
</message>
<message>
  <source>In calibrated satellite imagery with a near infrared band. Turn it off if bright ground is taken for cloud.</source>
  <translation>适用于带近红外波段的已定标卫星影像。若明亮地面被误判为云，请关闭此项。</translation>
</message>
<message>
  <source>Find cloud and its shadow</source>
  <translation>检测云及其阴影</translation>
</message>
<message>
  <source>0 for clear ground and 1 for cloud, on any grid, or a product's SCL, QA_PIXEL or Fmask file.</source>
  <translation>无云地面为 0，云为 1，格网不限；也可以是产品的 SCL、QA_PIXEL 或 Fmask 文件。</translation>
</message>
<message>
  <source>Your own cloud mask</source>
  <translation>自备云掩膜</translation>
</message>
<message>
  <source>{name} has no file and {width} x {height} pixels: save the part that you need as a GeoTIFF.</source>
  <translation>{name} 没有对应文件，且有 {width} x {height} 个像元：请将所需部分保存为 GeoTIFF。</translation>
</message>
<message>
  <source>{name} gave no values: check the layers that it is made of, or save it as a GeoTIFF.</source>
  <translation>{name} 未返回任何值：请检查组成它的图层，或将其保存为 GeoTIFF。</translation>
</message>
<message>
  <source>{output} of {input}</source>
  <translation>{input} 的{output}</translation>
</message>
<message>
  <source>points</source>
  <translation>点</translation>
</message>
<message>
  <source>lines</source>
  <translation>线</translation>
</message>
<message>
  <source>polygons</source>
  <translation>面</translation>
</message>
<message>
  <source>Running models (onnxruntime)</source>
  <translation>运行模型（onnxruntime）</translation>
</message>
<message>
  <source>Training classifiers (also onnx and scikit-learn)</source>
  <translation>训练分类器（另含 onnx 和 scikit-learn）</translation>
</message>
<message>
  <source>Training networks (also torch, a download of up to 3 GB)</source>
  <translation>训练网络（另含 torch，下载量最多 3 GB）</translation>
</message>
<message>
  <source>Finding versions that suit this QGIS.</source>
  <translation>正在查找适合此 QGIS 的版本。</translation>
</message>
<message>
  <source>Installing {packages}.</source>
  <translation>正在安装 {packages}。</translation>
</message>
<message>
  <source>The packages do not load in this QGIS, so they were removed again ({reason}).</source>
  <translation>软件包无法在此 QGIS 中加载，已被移除（{reason}）。</translation>
</message>
<message>
  <source>This Python has no pip: install your system's package python3-pip, then try again.</source>
  <translation>此 Python 没有 pip：请安装系统软件包 python3-pip 后重试。</translation>
</message>
<message>
  <source>Nothing was installed: check the internet connection and the proxy, then try again ({reason}).</source>
  <translation>未安装任何内容：请检查网络连接和代理后重试（{reason}）。</translation>
</message>
<message>
  <source>Install</source>
  <translation>安装</translation>
</message>
<message>
  <source>{purpose} needs a download into your QGIS profile.</source>
  <translation>{purpose}需要下载软件包到您的 QGIS 用户配置。</translation>
</message>
<message>
  <source>Cancel</source>
  <translation>取消</translation>
</message>
<message>
  <source>Installing. You can go on working.</source>
  <translation>正在安装。您可以继续工作。</translation>
</message>
<message>
  <source>Installed. The algorithms are in the Processing Toolbox.</source>
  <translation>已安装。算法位于处理工具箱中。</translation>
</message>
<message>
  <source>The Python {version} of QGIS was not found in {folder}: install the packages with pip yourself.</source>
  <translation>在 {folder} 中找不到 QGIS 的 Python {version}：请自行用 pip 安装软件包。</translation>
</message>
<message>
  <source>Nothing was installed: this system allows paths of {limit} characters, and {file} is longer. Start QGIS with --profiles-path and a short folder, then try again.</source>
  <translation>未安装任何内容：此系统的路径最长为 {limit} 个字符，而 {file} 更长。请用 --profiles-path 指定一个短路径文件夹来启动 QGIS，然后重试。</translation>
</message>
<message>
  <source>Use a model trained in this project…</source>
  <translation>使用本工程中训练的模型…</translation>
</message>
<message>
  <source>Imagery</source>
  <translation>影像</translation>
</message>
<message>
  <source>More imagery to learn from</source>
  <translation>更多训练影像</translation>
</message>
<message>
  <source>Only to override how the imagery is read: bands, as in blue=1,green=2,red=3,nir=4 or vv=1,vh=2; units, as in scale=0.0001,offset=-0.1 or units=picture (or db, power, amplitude); and fill, as in nodata=-9999.</source>
  <translation>仅用于改变影像的解读方式：波段，如 blue=1,green=2,red=3,nir=4 或 vv=1,vh=2；单位，如 scale=0.0001,offset=-0.1 或 units=picture（或 db、power、amplitude）；填充值，如 nodata=-9999。</translation>
</message>
<message>
  <source>Model (empty for the best bundled one)</source>
  <translation>模型（留空使用最佳内置模型）</translation>
</message>
<message>
  <source>Bundled model</source>
  <translation>内置模型</translation>
</message>
<message>
  <source>The best for the imagery</source>
  <translation>最适合该影像的</translation>
</message>
<message>
  <source>Extent</source>
  <translation>范围</translation>
</message>
<message>
  <source>Only inside these polygons</source>
  <translation>仅限这些多边形内</translation>
</message>
<message>
  <source>Pixel size in metres (for a basemap only)</source>
  <translation>像元大小（米；仅用于底图）</translation>
</message>
<message>
  <source>Labelled points or polygons</source>
  <translation>标注的点或多边形</translation>
</message>
<message>
  <source>Class field</source>
  <translation>类别字段</translation>
</message>
<message>
  <source>Label raster (instead of points or polygons)</source>
  <translation>标签栅格（代替点或多边形）</translation>
</message>
<message>
  <source>Trained model</source>
  <translation>训练好的模型</translation>
</message>
<message>
  <source>HTML files</source>
  <translation>HTML 文件</translation>
</message>
<message>
  <source>Report</source>
  <translation>报告</translation>
</message>
<message>
  <source>All files</source>
  <translation>所有文件</translation>
</message>
<message>
  <source>ONNX models</source>
  <translation>ONNX 模型</translation>
</message>
<message>
  <source>To use only some bands, begin with their numbers, as in 1-60,72.</source>
  <translation>若只使用部分波段，请以其编号开头，例如 1-60,72。</translation>
</message>
<message>
  <source>Spectral libraries</source>
  <translation>光谱库</translation>
</message>
<message>
  <source>The best in validation</source>
  <translation>验证中最佳者</translation>
</message>
<message>
  <source>Use spatial context where it helps</source>
  <translation>在有帮助时使用空间上下文</translation>
</message>
<message>
  <source>Id for pixels unlike any class (empty for the likeliest class)</source>
  <translation>与所有类别都不像的像元的编号（留空则取最可能的类别）</translation>
</message>
<message>
  <source>Smallest area to keep (m²)</source>
  <translation>保留的最小面积（m²）</translation>
</message>
<message>
  <source>Choose how to read it…</source>
  <translation>选择解读方式…</translation>
</message>
<message>
  <source>Read it another way…</source>
  <translation>换一种解读方式…</translation>
</message>
<message>
  <source>This can be read in several ways that give different maps. Choose the one that looks right.</source>
  <translation>该影像有多种解读方式，得到的地图各不相同。请选择看起来正确的一种。</translation>
</message>
<message>
  <source>No, each by itself</source>
  <translation>否，各自单独判断</translation>
</message>
<message>
  <source>With its nearest neighbours (a soft Cluster-SVM)</source>
  <translation>结合最近邻（软 Cluster-SVM）</translation>
</message>
<message>
  <source>Judge like cells together</source>
  <translation>相似单元一并判断</translation>
</message>
<message>
  <source>Cell size in metres</source>
  <translation>单元大小（米）</translation>
</message>
<message>
  <source>The setting {name} must be a whole number.</source>
  <translation>设置 {name} 必须是整数。</translation>
</message>
<message>
  <source>Threads (0 for one a core)</source>
  <translation>线程数（0 表示每核一个）</translation>
</message>
<message>
  <source>Memory for a run (MB)</source>
  <translation>每次运行的内存（MB）</translation>
</message>
<message>
  <source>Device</source>
  <translation>设备</translation>
</message>
<message>
  <source>Teach</source>
  <translation>示教</translation>
</message>
<message>
  <source>RS Deep: paint on the imagery, and see the map at once</source>
  <translation>RS Deep：在影像上涂画，立即查看地图</translation>
</message>
<message>
  <source>The keys 1 to 9 choose a class.</source>
  <translation>按 1 至 9 键选择类别。</translation>
</message>
<message>
  <source>Name of a new class</source>
  <translation>新类别的名称</translation>
</message>
<message>
  <source>Add the class</source>
  <translation>添加类别</translation>
</message>
<message>
  <source>Remove the chosen class and its strokes</source>
  <translation>移除所选类别及其笔画</translation>
</message>
<message>
  <source>Paint</source>
  <translation>涂画</translation>
</message>
<message>
  <source>Check points</source>
  <translation>核查样点</translation>
</message>
<message>
  <source>Click or drag on the map. The right button erases, and the middle one pans.</source>
  <translation>在地图上点击或拖动。右键擦除，中键平移。</translation>
</message>
<message>
  <source>Undo</source>
  <translation>撤销</translation>
</message>
<message>
  <source>Show where it is least sure</source>
  <translation>显示最不确定之处</translation>
</message>
<message>
  <source>Save the view as imagery</source>
  <translation>将视图保存为影像</translation>
</message>
<message>
  <source>Map everything…</source>
  <translation>全图制图…</translation>
</message>
<message>
  <source>Save model…</source>
  <translation>保存模型…</translation>
</message>
<message>
  <source>Advanced</source>
  <translation>高级</translation>
</message>
<message>
  <source>Brush</source>
  <translation>画笔</translation>
</message>
<message>
  <source>Opacity</source>
  <translation>不透明度</translation>
</message>
<message>
  <source>My own classes</source>
  <translation>自定义类别</translation>
</message>
<message>
  <source>Add two or more classes, and paint a little of each.</source>
  <translation>添加两个或更多类别，并为每类涂画一小块。</translation>
</message>
<message>
  <source>Correct the water map</source>
  <translation>校正水体图</translation>
</message>
<message>
  <source>Choose Water or Land, and click where the map is wrong.</source>
  <translation>选择“水体”或“陆地”，然后点击地图出错之处。</translation>
</message>
<message>
  <source>Land</source>
  <translation>陆地</translation>
</message>
<message>
  <source>Find more like this</source>
  <translation>查找更多相似之处</translation>
</message>
<message>
  <source>Click on an example of what you are looking for.</source>
  <translation>点击您要查找的对象的一个示例。</translation>
</message>
<message>
  <source>Example</source>
  <translation>示例</translation>
</message>
<message>
  <source>Give each class a name of its own.</source>
  <translation>请为每个类别取不同的名称。</translation>
</message>
<message>
  <source>Finish editing {name} first.</source>
  <translation>请先结束对 {name} 的编辑。</translation>
</message>
<message>
  <source>Labels</source>
  <translation>标签</translation>
</message>
<message>
  <source>The imagery is not in view.</source>
  <translation>影像不在视图中。</translation>
</message>
<message>
  <source>Add imagery to the project.</source>
  <translation>请向工程添加影像。</translation>
</message>
<message>
  <source>This layer has no file. Zoom to the place, and save the view to teach on.</source>
  <translation>此图层没有文件。请缩放到目标位置并保存视图，再在其上示教。</translation>
</message>
<message>
  <source>Paint where the map is wrong.</source>
  <translation>在地图出错之处涂画。</translation>
</message>
<message>
  <source>This preview is rough: zoom in for a true one.</source>
  <translation>此预览较粗略：放大可查看准确的预览。</translation>
</message>
<message>
  <source>Save as</source>
  <translation>另存为</translation>
</message>
<message>
  <source>Saved {file}.</source>
  <translation>已保存 {file}。</translation>
</message>
<message>
  <source>A class that the map lacks</source>
  <translation>地图中没有的类别</translation>
</message>
<message>
  <source>Back</source>
  <translation>上一个</translation>
</message>
<message>
  <source>Next</source>
  <translation>下一个</translation>
</message>
<message>
  <source>Run Sample a map, and choose its points here.</source>
  <translation>请运行“地图抽样”，并在此选择其样点。</translation>
</message>
<message>
  <source>Point {number} of {count}; {left} still have no class. Press the key of what you see there.</source>
  <translation>第 {number} 个点，共 {count} 个；还有 {left} 个没有类别。请按下所见类别对应的键。</translation>
</message>
<message>
  <source>Give either a layer of labels (LABELS) or a label raster (LABELS_RASTER).</source>
  <translation>请提供标签图层（LABELS）或标签栅格（LABELS_RASTER）之一。</translation>
</message>
<message>
  <source>Choose the field that holds the labels' classes (FIELD).</source>
  <translation>请选择包含标签类别的字段（FIELD）。</translation>
</message>
<message>
  <source>The layer {layer} cannot be opened.</source>
  <translation>无法打开图层 {layer}。</translation>
</message>
<message>
  <source>Elevation in metres (rules out water on slopes)</source>
  <translation>高程（米；排除坡地上的水体）</translation>
</message>
<message>
  <source>Steepest slope with water (degrees)</source>
  <translation>水体的最大坡度（度）</translation>
</message>
<message>
  <source>If you give the polygons and skip this, it is written beside the main result.</source>
  <translation>若提供了多边形而跳过此输出，它将写在主结果旁边。</translation>
</message>
<message>
  <source>{file} is too large to be a product's metadata.</source>
  <translation>{file} 过大，不可能是产品元数据。</translation>
</message>
<message>
  <source>{name} has {width} x {height} pixels; the limits are {side} a side and {pixels} in all.</source>
  <translation>{name} 有 {width} x {height} 个像元；上限为每边 {side}、总计 {pixels}。</translation>
</message>
<message>
  <source>{name} has {count} bands; the limit is {limit}.</source>
  <translation>{name} 有 {count} 个波段；上限为 {limit}。</translation>
</message>
<message>
  <source>{name} is stored in blocks of {size} MB, too large for this run's memory: save it as a tiled GeoTIFF, or set the memory (RSDEEP_MEMORY_MB) to {needed} MB.</source>
  <translation>{name} 的存储块为 {size} MB，超出本次运行的内存：请另存为分块 GeoTIFF，或将内存（RSDEEP_MEMORY_MB）设为 {needed} MB。</translation>
</message>
<message>
  <source>it is shorter than its header says</source>
  <translation>其长度小于文件头所述</translation>
</message>
<message>
  <source>Opened the product {name} from {count} files.</source>
  <translation>已从 {count} 个文件打开产品 {name}。</translation>
</message>
<message>
  <source>The mask {file} covers other ground than the bands, so it is not used.</source>
  <translation>掩膜 {file} 与波段覆盖的区域不同，因此未使用。</translation>
</message>
<message>
  <source>{name} cannot be opened as a raster: {reason}.</source>
  <translation>无法将 {name} 作为栅格打开：{reason}。</translation>
</message>
<message>
  <source>{name} holds several rasters: add the one you mean as a layer.</source>
  <translation>{name} 包含多个栅格：请将所需的一个添加为图层。</translation>
</message>
<message>
  <source>{name} holds complex numbers: make calibrated backscatter of it first.</source>
  <translation>{name} 含有复数：请先生成定标后的后向散射。</translation>
</message>
<message>
  <source>The coordinates of {name}, such as {x:.7g}, {y:.7g}, do not fit its CRS, {crs}: set the CRS in which they were measured on the layer, or assign it to the file.</source>
  <translation>{name} 的坐标（如 {x:.7g}, {y:.7g}）与其坐标系 {crs} 不符：请在图层上设置实际使用的坐标系，或将其指定给文件。</translation>
</message>
<message>
  <source>{name} holds {count} scenes: choose a band file of the one you mean.</source>
  <translation>{name} 包含 {count} 景：请选择所需一景的某个波段文件。</translation>
</message>
<message>
  <source>{name} is not calibrated backscatter: calibrate and terrain-correct it to sigma0 or gamma0 first (in SNAP, or order an RTC product).</source>
  <translation>{name} 不是定标后的后向散射：请先定标并做地形校正得到 sigma0 或 gamma0（用 SNAP，或订购 RTC 产品）。</translation>
</message>
<message>
  <source>{name} is stored in very large blocks, so it is first copied to the temporary folder.</source>
  <translation>{name} 的存储块非常大，因此先将其复制到临时文件夹。</translation>
</message>
<message>
  <source>The band files of {name} do not cover the same ground: {file} differs.</source>
  <translation>{name} 的波段文件覆盖范围不一致：{file} 不同。</translation>
</message>
<message>
  <source>{name} cannot be laid over the other raster: their sizes differ and one has no georeference.</source>
  <translation>{name} 无法与另一栅格叠加：二者大小不同，且其一没有地理参考。</translation>
</message>
<message>
  <source>{name} can be read in two ways that give different maps. If it holds {first}, set BANDS to {first_text}. If it holds {second}, set BANDS to {second_text}.</source>
  <translation>{name} 有两种解读方式，得到的地图不同。如果它是{first}，请将 BANDS 设为 {first_text}。如果它是{second}，请将 BANDS 设为 {second_text}。</translation>
</message>
<message>
  <source>none could be told</source>
  <translation>均无法识别</translation>
</message>
<message>
  <source>the file's scale</source>
  <translation>文件的比例因子</translation>
</message>
<message>
  <source>the file's scale and the values</source>
  <translation>文件的比例因子和数值</translation>
</message>
<message>
  <source>the name and the values</source>
  <translation>名称和数值</translation>
</message>
<message>
  <source>the values</source>
  <translation>数值</translation>
</message>
<message>
  <source>BANDS is not understood at '{text}': give each of {roles} once, as in red=1,green=2,blue=3, and if need be scale, offset, nodata and units ({units}).</source>
  <translation>无法理解 BANDS 中的 '{text}'：{roles} 每项只给一次，如 red=1,green=2,blue=3；必要时再给出 scale、offset、nodata 和 units（{units}）。</translation>
</message>
<message>
  <source>The bands of {name} are on different scales: band {low} reaches {small:.3g} and band {high} {large:.5g}. Bring them to one scale first.</source>
  <translation>{name} 的各波段数值尺度不同：波段 {low} 达到 {small:.3g}，波段 {high} 达到 {large:.5g}。请先统一尺度。</translation>
</message>
<message>
  <source>{name} looks like a picture of radar. Give the backscatter itself, in dB or as power, or if it is an optical picture, set BANDS to "{text}".</source>
  <translation>{name} 看起来是雷达的渲染图片。请提供后向散射本身（dB 或功率）；若它是光学图片，请将 BANDS 设为 "{text}"。</translation>
</message>
<message>
  <source>{name} has several bands for {role} ({numbers}), as a stack of dates does: number those that you mean in BANDS, as in {example}.</source>
  <translation>{name} 有多个 {role} 波段（{numbers}），像是多期影像的叠加：请在 BANDS 中写明所需波段的编号，例如 {example}。</translation>
</message>
<message>
  <source>band {number} is empty</source>
  <translation>波段 {number} 为空</translation>
</message>
<message>
  <source>The bands of {name} ({found}) are not what this needs, which is imagery with {needed}.</source>
  <translation>{name} 的波段（{found}）不符合要求，需要含有 {needed} 的影像。</translation>
</message>
<message>
  <source>{name} has {count} bands ({found}), and this needs {needed}: if the file holds them, number them in BANDS, as in {example}.</source>
  <translation>{name} 有 {count} 个波段（{found}），而此处需要 {needed}：若文件含有这些波段，请在 BANDS 中编号，例如 {example}。</translation>
</message>
<message>
  <source>{what}, from {evidence}</source>
  <translation>{what}，依据：{evidence}</translation>
</message>
<message>
  <source>Units</source>
  <translation>单位</translation>
</message>
<message>
  <source>Fill</source>
  <translation>填充值</translation>
</message>
<message>
  <source>the mask in band {number}</source>
  <translation>波段 {number} 中的掩膜</translation>
</message>
<message>
  <source>the file's mask</source>
  <translation>文件的掩膜</translation>
</message>
<message>
  <source>0 in any band</source>
  <translation>任一波段为 0</translation>
</message>
<message>
  <source>a black frame</source>
  <translation>黑色边框</translation>
</message>
<message>
  <source>{value:g} in every band</source>
  <translation>所有波段均为 {value:g}</translation>
</message>
<message>
  <source>{value:g} over whole squares</source>
  <translation>整块区域为 {value:g}</translation>
</message>
<message>
  <source>none seen</source>
  <translation>未发现</translation>
</message>
<message>
  <source>{name} has no band {number} of measurements.</source>
  <translation>{name} 没有第 {number} 个测量波段。</translation>
</message>
<message>
  <source>the bands' names</source>
  <translation>波段名称</translation>
</message>
<message>
  <source>the colour tags</source>
  <translation>颜色标记</translation>
</message>
<message>
  <source>the bands' wavelengths</source>
  <translation>波段的波长</translation>
</message>
<message>
  <source>the file's name</source>
  <translation>文件名</translation>
</message>
<message>
  <source>the bands' names and values</source>
  <translation>波段名称和数值</translation>
</message>
<message>
  <source>the order and the values</source>
  <translation>顺序和数值</translation>
</message>
<message>
  <source>A part of {name} seems to have Sentinel-2's offset of 1000 and the rest not: map the scenes of this mosaic one by one or, if it has no such seam, set BANDS to "{text}".</source>
  <translation>{name} 的一部分似乎带有 Sentinel-2 的 1000 偏移量，其余部分则没有：请逐景处理该镶嵌影像；如果并无此类接缝，请将 BANDS 设为 "{text}"。</translation>
</message>
<message>
  <source>{name} has no valid pixel: all of it is nodata or fill.</source>
  <translation>{name} 没有有效像元：全部是无数据或填充值。</translation>
</message>
<message>
  <source>reflectance</source>
  <translation>反射率</translation>
</message>
<message>
  <source>uncalibrated brightness</source>
  <translation>未定标亮度</translation>
</message>
<message>
  <source>power</source>
  <translation>功率</translation>
</message>
<message>
  <source>amplitude</source>
  <translation>振幅</translation>
</message>
<message>
  <source>{units}, scaled band by band</source>
  <translation>{units}，逐波段缩放</translation>
</message>
<message>
  <source>the air's absorption, as in radiance</source>
  <translation>大气吸收（如同辐亮度）</translation>
</message>
<message>
  <source>your settings</source>
  <translation>您的设置</translation>
</message>
<message>
  <source>the file</source>
  <translation>文件</translation>
</message>
<message>
  <source>the units</source>
  <translation>单位</translation>
</message>
<message>
  <source>The values of {name}, from {low:.4g} to {high:.4g}, cannot be {units}: no scene looks like that. Give the right scale and offset in BANDS, or leave them out to have them found.</source>
  <translation>{name} 的数值（{low:.4g} 至 {high:.4g}）不可能是{units}：没有这样的场景。请在 BANDS 中给出正确的比例和偏移量，或将其省略以自动判断。</translation>
</message>
<message>
  <source>Average accuracy</source>
  <translation>平均精度</translation>
</message>
<message>
  <source>User's accuracy is how much of what the map calls a class really is that class. Producer's accuracy is how much of a class the map finds. In the matrix below, blue counts are right and orange ones are mistakes.</source>
  <translation>用户精度是地图分为某类的部分中真正属于该类的比例。生产者精度是某类被地图找到的比例。下方矩阵中，蓝色为正确，橙色为错误。</translation>
</message>
<message>
  <source>Reference</source>
  <translation>参考</translation>
</message>
<message>
  <source>Mapped as</source>
  <translation>分类为</translation>
</message>
<message>
  <source>That would be more than {limit} cells: choose larger ones, or a part at a time in EXTENT.</source>
  <translation>这将超过 {limit} 个单元：请选择更大的单元，或用 EXTENT 分块处理。</translation>
</message>
<message>
  <source>A cell has {width} x {height} pixels.</source>
  <translation>每个单元有 {width} x {height} 个像元。</translation>
</message>
<message>
  <source>uncertain</source>
  <translation>不确定</translation>
</message>
<message>
  <source>There is nothing to classify: {name} has no data there.</source>
  <translation>没有可分类的内容：{name} 在该处没有数据。</translation>
</message>
<message>
  <source>{name} has pixels of {found:.3g} m, and the model {model} needs {limit:.3g} m or finer.</source>
  <translation>{name} 的像元为 {found:.3g} 米，而模型 {model} 需要 {limit:.3g} 米或更精细。</translation>
</message>
<message>
  <source>{folder} must hold a subfolder of images for each class.</source>
  <translation>{folder} 中每个类别须有一个图像子文件夹。</translation>
</message>
<message>
  <source>{folder} holds the parts of a data set ({parts}), not classes: give the part to train on.</source>
  <translation>{folder} 中是数据集的各部分（{parts}），而不是类别：请给出用于训练的那一部分。</translation>
</message>
<message>
  <source>There is one class, so {name} is learned against the rest of the image.</source>
  <translation>只有一个类别，因此将 {name} 与影像的其余部分对比学习。</translation>
</message>
<message>
  <source>An example lies on nodata.</source>
  <translation>有一个样例位于无数据区域。</translation>
</message>
<message>
  <source>Passed over: {reason}</source>
  <translation>已跳过：{reason}</translation>
</message>
<message>
  <source>Examples of at least two classes are needed, and {count} was found.</source>
  <translation>至少需要两个类别的样例，但只找到 {count} 个。</translation>
</message>
<message>
  <source>Examples: {counts}.</source>
  <translation>样例：{counts}。</translation>
</message>
<message>
  <source>The class {name} has only {count} examples: ten are better.</source>
  <translation>类别 {name} 只有 {count} 个样例：十个更好。</translation>
</message>
<message>
  <source>{count} of the examples are used, drawn evenly from the classes.</source>
  <translation>使用其中 {count} 个样例，从各类别均匀抽取。</translation>
</message>
<message>
  <source>Passed over, since they are not images: {files}.</source>
  <translation>以下文件不是图像，已跳过：{files}。</translation>
</message>
<message>
  <source>There is no image in the folder {folder}.</source>
  <translation>文件夹 {folder} 中没有影像。</translation>
</message>
<message>
  <source>{name} has another resolution than the first image.</source>
  <translation>{name} 的分辨率与第一幅影像不同。</translation>
</message>
<message>
  <source>The model {file} has no classes.</source>
  <translation>模型 {file} 没有类别。</translation>
</message>
<message>
  <source>None of the examples in {examples} lies on the data of {name}.</source>
  <translation>{examples} 中没有样例落在 {name} 的数据上。</translation>
</message>
<message>
  <source>A map needs imagery: give INPUT and labels, or leave MAP empty.</source>
  <translation>制图需要影像：请提供 INPUT 和标签，或将 MAP 留空。</translation>
</message>
<message>
  <source>Trained on {count} examples.</source>
  <translation>已用 {count} 个样例训练。</translation>
</message>
<message>
  <source>Scene model {name}</source>
  <translation>场景模型 {name}</translation>
</message>
<message>
  <source>The figures come from five-fold cross-validation on blocks in space, or on runs of files.</source>
  <translation>这些数字来自按空间分块或按连续文件划分的五折交叉验证。</translation>
</message>
<message>
  <source>The figures come from a block of the examples that the network never saw.</source>
  <translation>这些数字来自网络从未见过的一块样本。</translation>
</message>
<message>
  <source>The examples of {name} are cells that you did not mark, less those that look like yours, so the map is less accurate than these figures.</source>
  <translation>{name} 的样例是您未标记的单元（已去除与您的样例相似者），因此地图的精度低于这些数字。</translation>
</message>
<message>
  <source>Too few examples to test: {classes}.</source>
  <translation>样例太少，无法测试：{classes}。</translation>
</message>
<message>
  <source>Training on {device}.</source>
  <translation>正在 {device} 上训练。</translation>
</message>
<message>
  <source>{name} is not readable text: save it as UTF-8.</source>
  <translation>{name} 不是可读文本：请保存为 UTF-8。</translation>
</message>
<message>
  <source>End {file} with .vrt or .tif.</source>
  <translation>{file} 应以 .vrt 或 .tif 结尾。</translation>
</message>
<message>
  <source>{name} is no product whose bands RS Deep knows.</source>
  <translation>{name} 不是 RS Deep 能识别波段的产品。</translation>
</message>
<message>
  <source>Dry</source>
  <translation>无水</translation>
</message>
<message>
  <source>Water on both dates</source>
  <translation>两期均为水体</translation>
</message>
<message>
  <source>Flooded</source>
  <translation>被淹</translation>
</message>
<message>
  <source>Receded</source>
  <translation>退水</translation>
</message>
<message>
  <source>Not observed</source>
  <translation>未观测</translation>
</message>
<message>
  <source>{after}, compared with {before}</source>
  <translation>{after}，对比 {before}</translation>
</message>
<message>
  <source>Both dates have radar: where its backscatter stayed the same, nothing has changed.</source>
  <translation>两期均有雷达影像：后向散射未变之处视为没有变化。</translation>
</message>
<message>
  <source>All labels lie on nodata.</source>
  <translation>所有标签都位于无数据区域。</translation>
</message>
<message>
  <source>25 % flooded or more</source>
  <translation>被淹 25 % 及以上</translation>
</message>
<message>
  <source>10 to 25 % flooded</source>
  <translation>被淹 10 至 25 %</translation>
</message>
<message>
  <source>1 to 10 % flooded</source>
  <translation>被淹 1 至 10 %</translation>
</message>
<message>
  <source>Under 1 % flooded</source>
  <translation>被淹不足 1 %</translation>
</message>
<message>
  <source>No flood seen</source>
  <translation>未见洪水</translation>
</message>
<message>
  <source>Mostly not observed</source>
  <translation>大部分未观测</translation>
</message>
<message>
  <source>Water: {water:.4f} km².</source>
  <translation>水体：{water:.4f} km²。</translation>
</message>
<message>
  <source>Areas by district need a layer of districts (DISTRICTS).</source>
  <translation>分区面积需要分区图层（DISTRICTS）。</translation>
</message>
<message>
  <source>The image given as before is dated later than the one given as after.</source>
  <translation>作为“之前”的影像日期晚于作为“之后”的影像。</translation>
</message>
<message>
  <source>Flooded: {flooded:.4f} km². Receded: {receded:.4f} km².</source>
  <translation>被淹：{flooded:.4f} km²。退水：{receded:.4f} km²。</translation>
</message>
<message>
  <source>Give from 1 to {limit} images.</source>
  <translation>请提供 1 到 {limit} 幅影像。</translation>
</message>
<message>
  <source>The ImageNet weights of {name} could not be fetched ({reason}), so the network starts from random ones and needs far more labels. To start from them offline, give their file in WEIGHTS.</source>
  <translation>无法下载 {name} 的 ImageNet 权重（{reason}），因此网络从随机权重开始，需要多得多的标签。若要离线使用这些权重，请在 WEIGHTS 中指定其文件。</translation>
</message>
<message>
  <source>{file} is not a whole .safetensors file of ResNet-34's weights.</source>
  <translation>{file} 不是完整的 ResNet-34 权重 .safetensors 文件。</translation>
</message>
<message>
  <source>Fetching the ImageNet weights (87 MB) from {address}.</source>
  <translation>正在从 {address} 下载 ImageNet 权重（87 MB）。</translation>
</message>
<message>
  <source>A depth raster needs an elevation model (DEM).</source>
  <translation>水深栅格需要高程模型（DEM）。</translation>
</message>
<message>
  <source>A layer of affected features needs layers of assets (ASSETS).</source>
  <translation>受影响要素图层需要承灾体图层（ASSETS）。</translation>
</message>
<message>
  <source>Flooded: {flooded:.4f} km². Observed: {share:.1f} % of the area.</source>
  <translation>被淹：{flooded:.4f} km²。已观测：区域的 {share:.1f} %。</translation>
</message>
<message>
  <source>No feature of {name} lies on the map.</source>
  <translation>{name} 中没有要素位于地图范围内。</translation>
</message>
<message>
  <source>Flood brief</source>
  <translation>洪水简报</translation>
</message>
<message>
  <source>Districts, by people affected</source>
  <translation>分区（按受影响人口排序）</translation>
</message>
<message>
  <source>Districts, by flooded area</source>
  <translation>分区（按淹没面积排序）</translation>
</message>
<message>
  <source>Other districts: {count}. Flooded among them: {flooded}, with {area} km² in all.</source>
  <translation>其他分区：{count} 个，其中 {flooded} 个被淹，共 {area} km²。</translation>
</message>
<message>
  <source>Under water</source>
  <translation>受淹情况</translation>
</message>
<message>
  <source>Layer</source>
  <translation>图层</translation>
</message>
<message>
  <source>On the map</source>
  <translation>图内数量</translation>
</message>
<message>
  <source>Affected</source>
  <translation>受影响</translation>
</message>
<message>
  <source>Limits of the method</source>
  <translation>方法的局限</translation>
</message>
<message>
  <source>km² flooded</source>
  <translation>km² 被淹</translation>
</message>
<message>
  <source>people affected</source>
  <translation>受影响人口</translation>
</message>
<message>
  <source>features affected</source>
  <translation>受影响要素</translation>
</message>
<message>
  <source>km of lines flooded</source>
  <translation>km 线状要素被淹</translation>
</message>
<message>
  <source>m median depth</source>
  <translation>m 水深中位数</translation>
</message>
<message>
  <source>of the area observed</source>
  <translation>区域已观测</translation>
</message>
<message>
  <source>Of its area</source>
  <translation>占其面积</translation>
</message>
<message>
  <source>People</source>
  <translation>人口</translation>
</message>
<message>
  <source>District</source>
  <translation>分区</translation>
</message>
<message>
  <source>Observed</source>
  <translation>已观测</translation>
</message>
<message>
  <source>Less than half was observed of these districts, so they may be worse hit: {names}.</source>
  <translation>以下分区观测不足一半，实际灾情可能更重：{names}。</translation>
</message>
<message>
  <source>Sources</source>
  <translation>数据来源</translation>
</message>
<message>
  <source>Before</source>
  <translation>之前</translation>
</message>
<message>
  <source>After</source>
  <translation>之后</translation>
</message>
<message>
  <source>Date</source>
  <translation>日期</translation>
</message>
<message>
  <source>Sensor</source>
  <translation>传感器</translation>
</message>
<message>
  <source>Share</source>
  <translation>占比</translation>
</message>
<message>
  <source>Water on both dates: {water} km². Receded: {receded} km². Not observed: {unseen} km².</source>
  <translation>两期均为水体：{water} km²。退水：{receded} km²。未观测：{unseen} km²。</translation>
</message>
<message>
  <source>{count} people live on the ground that was not observed.</source>
  <translation>未观测区域内居住着 {count} 人。</translation>
</message>
<message>
  <source>A tenth of the flood is deeper than {depth:.1f} m.</source>
  <translation>十分之一的淹没区水深超过 {depth:.1f} m。</translation>
</message>
<message>
  <source>The map does not record its dates or sensors.</source>
  <translation>该地图未记录日期和传感器。</translation>
</message>
<message>
  <source>The map shows one moment, not the flood's peak, and was not checked on the ground. It misses water under trees, between buildings, and narrower than its pixels of {size:.3g} m. The figures are of flooded ground that was observed, without the usual water.</source>
  <translation>地图仅反映某一时刻而非洪峰，且未经实地核查。树下、建筑物之间以及窄于 {size:.3g} m 像元的水体会被遗漏。各项数字仅统计已观测的被淹区域，不含常年水体。</translation>
</message>
<message>
  <source>Thin cloud and shadow can hide water or pass for it.</source>
  <translation>薄云和阴影可能遮挡水体或被误认为水体。</translation>
</message>
<message>
  <source>Radar misses water in wind, and can take sand or wet fields for water.</source>
  <translation>雷达在有风时会漏检水体，也可能把沙地或湿田误认为水体。</translation>
</message>
<message>
  <source>Seasonal water that the map of usual water lacks counts as flooded.</source>
  <translation>常年水体图中缺少的季节性水体会计为被淹。</translation>
</message>
<message>
  <source>People are taken to live evenly within each cell of the population raster.</source>
  <translation>假定人口在人口栅格的每个单元内均匀分布。</translation>
</message>
<message>
  <source>A feature is affected when any of it is flooded, even a bridge above the water.</source>
  <translation>要素只要有一部分被淹即算受影响，高于水面的桥梁也不例外。</translation>
</message>
<message>
  <source>Depth comes from the heights along the shore, and is no better than the DEM.</source>
  <translation>水深由水边线高程推算，精度不会高于 DEM。</translation>
</message>
<message>
  <source>Water before</source>
  <translation>之前的水体</translation>
</message>
<message>
  <source>Water after</source>
  <translation>之后的水体</translation>
</message>
<message>
  <source>{name} is a map of water on one date: compare it with another in Map a flood first.</source>
  <translation>{name} 是单一日期的水体图：请先在“洪水制图”中与另一期比较。</translation>
</message>
<message>
  <source>The map shows no flooded ground.</source>
  <translation>地图中没有被淹区域。</translation>
</message>
<message>
  <source>{share} of the flood has no depth: the DEM has no heights there, or no shore was seen.</source>
  <translation>{share} 的淹没区没有水深：DEM 在该处无高程，或未观测到水边线。</translation>
</message>
<message>
  <source>{share} of the flood lies beyond the population raster: its people are not counted.</source>
  <translation>{share} 的淹没区位于人口栅格之外：其人口未计入。</translation>
</message>
<message>
  <source>{name} has no CRS, so no area can be measured.</source>
  <translation>{name} 没有坐标系，无法量算面积。</translation>
</message>
<message>
  <source>{name} is no flood map: give the result of Map a flood, one band of 0, 1, 2, 3 and 255.</source>
  <translation>{name} 不是洪水图：请提供“洪水制图”的结果，即取值为 0、1、2、3、255 的单波段。</translation>
</message>
<message>
  <source>{name} must be one band of people per pixel that has a CRS and overlaps the flood map.</source>
  <translation>{name} 必须是每像元人口的单波段栅格，带有坐标系并与洪水图重叠。</translation>
</message>
<message>
  <source>A shapefile cannot hold points, lines and polygons together: end {file} with .gpkg.</source>
  <translation>Shapefile 不能同时保存点、线、面：请让 {file} 以 .gpkg 结尾。</translation>
</message>
<message>
  <source>{name} does not overlap the other imagery, and lies too far from {first} to share a map with it.</source>
  <translation>{name} 与其他影像不重叠，且距 {first} 太远，无法放在同一幅地图中。</translation>
</message>
<message>
  <source>{name} does not overlap the other imagery.</source>
  <translation>{name} 与其他影像不重叠。</translation>
</message>
<message>
  <source>{name} is read as a water mask: 1 is water, 0 is land.</source>
  <translation>{name} 被视为水体掩膜：1 为水体，0 为陆地。</translation>
</message>
<message>
  <source>A mask must hold only 0, 1 and 255. Water occurrence goes in OCCURRENCE of Map a flood.</source>
  <translation>掩膜只能包含 0、1 和 255。水体出现频率请填入“洪水制图”的 OCCURRENCE。</translation>
</message>
<message>
  <source>{name} is no water mask: it has values besides 0, 1 and 255.</source>
  <translation>{name} 不是水体掩膜：含有 0、1、255 以外的值。</translation>
</message>
<message>
  <source>The threshold of occurrence must be above 0 and at most 100.</source>
  <translation>出现频率阈值必须大于 0 且不超过 100。</translation>
</message>
<message>
  <source>{name} is read as occurrence from 0 to {most}: from {least:g} % on, a pixel is usual water.</source>
  <translation>{name} 按 0 到 {most} 的出现频率读取：达到 {least:g} % 的像元为常年水体。</translation>
</message>
<message>
  <source>{name} is no occurrence raster: it must be one band of values from 0 to 100.</source>
  <translation>{name} 不是出现频率栅格：它必须是取值 0 到 100 的单波段。</translation>
</message>
<message>
  <source>{name} has no polygons.</source>
  <translation>{name} 中没有多边形。</translation>
</message>
<message>
  <source>No polygon of {name} lies on the imagery, so all water there counts as flooded.</source>
  <translation>{name} 中没有多边形位于影像范围内，因此所有水体都计为被淹。</translation>
</message>
<message>
  <source>Corrected from {model}.</source>
  <translation>基于 {model} 校正。</translation>
</message>
<message>
  <source>Trained from {model}.</source>
  <translation>基于 {model} 训练。</translation>
</message>
<message>
  <source>The ResNet-34 MSSResNet.</source>
  <translation>基于 ResNet-34 的 MSSResNet。</translation>
</message>
<message>
  <source>{problem} It is left out.</source>
  <translation>{problem} 已将其略过。</translation>
</message>
<message>
  <source>A table by lake needs a layer of lakes (LAKES).</source>
  <translation>按湖泊统计的表需要湖泊图层（LAKES）。</translation>
</message>
<message>
  <source>{name} has no date in its metadata or its name.</source>
  <translation>{name} 的元数据和名称中都没有日期。</translation>
</message>
<message>
  <source>Much was not observed on {count} of {total} dates, which are marked as poor: {dates}.</source>
  <translation>{total} 个日期中有 {count} 个大面积未观测，已标记为质量差：{dates}。</translation>
</message>
<message>
  <source>Learned as water: {water}. Learned as land: {land}.</source>
  <translation>作为水体学习：{water}。作为陆地学习：{land}。</translation>
</message>
<message>
  <source>WATER_CLASS names {missing}, but the labels on the imagery have the classes {classes}.</source>
  <translation>WATER_CLASS 指定了 {missing}，但影像上的标签只有类别 {classes}。</translation>
</message>
<message>
  <source>Which of the classes {classes} are water? Name them in WATER_CLASS.</source>
  <translation>类别 {classes} 中哪些是水体？请在 WATER_CLASS 中指定。</translation>
</message>
<message>
  <source>Not observed (cloud or nodata): {share} of the area.</source>
  <translation>未观测（云或无数据）：区域的 {share}。</translation>
</message>
<message>
  <source>{share} of the area was not observed. It is shown in grey, and any water there is not counted.</source>
  <translation>区域的 {share} 未被观测，以灰色显示，其中的水体未计入。</translation>
</message>
<message>
  <source>Optical</source>
  <translation>光学</translation>
</message>
<message>
  <source>Radar</source>
  <translation>雷达</translation>
</message>
<message>
  <source>Water mask</source>
  <translation>水体掩膜</translation>
</message>
<message>
  <source>Water occurrence</source>
  <translation>水体出现频率</translation>
</message>
<message>
  <source>The dates were mapped with different sensors or models (before: {before}; after: {after}). {share:.0f} % of the flooded and receded area rests on that comparison, so some of it may be no change.</source>
  <translation>两期使用了不同的传感器或模型（之前：{before}；之后：{after}）。被淹和退水面积的 {share:.0f} % 基于这种比较，其中一部分可能并非真实变化。</translation>
</message>
<message>
  <source>The estimate adds the water that cloud or nodata hid, judged by how often each hidden pixel was water on the other dates. A date is poor when over a fifth of the ground or of the water was hidden.</source>
  <translation>估计值根据每个被遮挡像元在其他日期为水体的频率，补上被云或无数据遮挡的水体。地面或水体被遮挡超过五分之一的日期为质量差。</translation>
</message>
<message>
  <source>These are the {shown} largest of {count} lakes. The table of lakes has them all.</source>
  <translation>此处为 {count} 个湖泊中最大的 {shown} 个。湖泊表包含全部湖泊。</translation>
</message>
<message>
  <source>Estimated</source>
  <translation>估计值</translation>
</message>
<message>
  <source>Range of the estimate</source>
  <translation>估计范围</translation>
</message>
<message>
  <source>Poor date</source>
  <translation>质量差的日期</translation>
</message>
<message>
  <source>Seen</source>
  <translation>可见比例</translation>
</message>
<message>
  <source>{name} must be one band of heights that overlaps the imagery, and both need a CRS.</source>
  <translation>{name} 必须是与影像重叠的单波段高程，且二者都需要坐标系。</translation>
</message>
<message>
  <source>WEIGHTS are for the full ResNet-34 network (METHOD=1), which corrects no other model.</source>
  <translation>WEIGHTS 仅用于完整的 ResNet-34 网络（METHOD=1），该方法不校正其他模型。</translation>
</message>
<message>
  <source>The model has a correction, which fine-tuning would lose, so it is corrected further.</source>
  <translation>该模型带有校正，微调会使其丢失，因此改为继续校正。</translation>
</message>
<message>
  <source>Outside the labels, {water} of the pixels changed from land to water, and {land} from water to land.</source>
  <translation>在标签之外，{water} 的像元由陆地变为水体，{land} 由水体变为陆地。</translation>
</message>
<message>
  <source>That is estimated from a part of the imagery.</source>
  <translation>此结果根据部分影像估算。</translation>
</message>
<message>
  <source>Water model {name}</source>
  <translation>水体模型 {name}</translation>
</message>
<message>
  <source>Water IoU before training</source>
  <translation>训练前的水体 IoU</translation>
</message>
<message>
  <source>No label tells whether that is right: look at the new map.</source>
  <translation>没有标签能说明这是否正确：请查看新地图。</translation>
</message>
<message>
  <source>The labels lie too close together to hold any out, so the accuracy is not known.</source>
  <translation>标签过于集中，无法留出验证样本，因此精度未知。</translation>
</message>
<message>
  <source>These figures come from blocks of {side} pixels that were left out of training. The saved model then learned from those too.</source>
  <translation>这些数字来自未参与训练的 {side} 像素区块。保存的模型随后也学习了这些区块。</translation>
</message>
<message>
  <source>No polygon of {name} lies on the map.</source>
  <translation>{name} 中没有多边形位于地图范围内。</translation>
</message>
</context>
</TS>
