<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated and not yet reviewed by a native speaker. -->
<TS version="2.1" language="es">
<context>
<name>RsDeep</name>
<message>
  <source>The map was trained on {count} of these {total} samples, and they flatter it. For an honest figure, label the points of Sample a map (rsdeep:samplemap).</source>
  <translation>El mapa se entrenó con {count} de estas {total} muestras, que lo favorecen. Para una cifra honesta, etiquete los puntos de Muestrear un mapa (rsdeep:samplemap).</translation>
</message>
<message>
  <source>Overall accuracy {accuracy} on {count} samples.</source>
  <translation>Exactitud global de {accuracy} en {count} muestras.</translation>
</message>
<message>
  <source>Areas are not estimated, because no label lies on what is mapped as {classes}.</source>
  <translation>No se estiman las superficies, porque ninguna etiqueta cae en lo cartografiado como {classes}.</translation>
</message>
<message>
  <source>Accuracy of {map}</source>
  <translation>Exactitud de {map}</translation>
</message>
<message>
  <source>Area estimates</source>
  <translation>Estimaciones de superficie</translation>
</message>
<message>
  <source>These figures weight each mapped class by its area (Olofsson et al. 2014), and ± marks a 95 % confidence interval. They hold only if the labels are a random sample within each mapped class, not chosen by hand.</source>
  <translation>Estas cifras ponderan cada clase del mapa por su superficie (Olofsson et al. 2014), y ± indica un intervalo de confianza del 95 %. Solo valen si las etiquetas son una muestra aleatoria dentro de cada clase, no elegidas a mano.</translation>
</message>
<message>
  <source>Area-weighted accuracy</source>
  <translation>Exactitud ponderada por superficie</translation>
</message>
<message>
  <source>Mapped area</source>
  <translation>Superficie cartografiada</translation>
</message>
<message>
  <source>Estimated area</source>
  <translation>Superficie estimada</translation>
</message>
<message>
  <source>Class</source>
  <translation>Clase</translation>
</message>
<message>
  <source>User's accuracy</source>
  <translation>Exactitud del usuario</translation>
</message>
<message>
  <source>Producer's accuracy</source>
  <translation>Exactitud del productor</translation>
</message>
<message>
  <source>No confidence intervals are given: they need points drawn at random, as those of Sample a map (rsdeep:samplemap) are. Neighbouring pixels, such as those of a polygon, are not independent samples.</source>
  <translation>No se dan intervalos de confianza: necesitan puntos tomados al azar, como los de Muestrear un mapa (rsdeep:samplemap). Los píxeles vecinos, como los de un polígono, no son muestras independientes.</translation>
</message>
<message>
  <source>No confidence intervals are given: they need labels that the map was not trained on.</source>
  <translation>No se dan intervalos de confianza: necesitan etiquetas con las que no se haya entrenado el mapa.</translation>
</message>
<message>
  <source>No confidence intervals are given: they need {count} samples or more in each mapped class.</source>
  <translation>No se dan intervalos de confianza: necesitan {count} muestras o más en cada clase del mapa.</translation>
</message>
<message>
  <source>A vector map must consist of polygons.</source>
  <translation>Un mapa vectorial debe constar de polígonos.</translation>
</message>
<message>
  <source>map units</source>
  <translation>unidades del mapa</translation>
</message>
<message>
  <source>0 in {map} is taken as unclassified, and left out. If it is a class, say so in ZERO.</source>
  <translation>El 0 de {map} se toma como sin clasificar y se omite. Si es una clase, indíquelo en ZERO.</translation>
</message>
<message>
  <source>The labels' ids are matched as in the labels that the map was trained on: {classes}.</source>
  <translation>Los identificadores de las etiquetas se emparejan como en las etiquetas de entrenamiento del mapa: {classes}.</translation>
</message>
<message>
  <source>{map} is not a class map, which has one band of class ids.</source>
  <translation>{map} no es un mapa de clases, que tiene una banda de identificadores de clase.</translation>
</message>
<message>
  <source>{map} is not a class map: it has more than {limit} different values.</source>
  <translation>{map} no es un mapa de clases: tiene más de {limit} valores distintos.</translation>
</message>
<message>
  <source>The style {file}, which names the map's classes, is damaged: save it again, or remove it.</source>
  <translation>El estilo {file}, que nombra las clases del mapa, está dañado: guárdelo de nuevo o elimínelo.</translation>
</message>
<message>
  <source>The classes are matched by the field {other}, which calls those of {field} as the map does.</source>
  <translation>Las clases se emparejan por el campo {other}, que nombra las de {field} igual que el mapa.</translation>
</message>
<message>
  <source>No label lies on a mapped part of the map.</source>
  <translation>Ninguna etiqueta cae en una parte clasificada del mapa.</translation>
</message>
<message>
  <source>The labels' classes ({labels}) are not those of the map ({classes}).</source>
  <translation>Las clases de las etiquetas ({labels}) no son las del mapa ({classes}).</translation>
</message>
<message>
  <source>The map has no class {classes}: those labels count as mistakes.</source>
  <translation>El mapa no tiene la clase {classes}: esas etiquetas cuentan como errores.</translation>
</message>
<message>
  <source>{count} samples lie where nothing is mapped and were left out.</source>
  <translation>Se omitieron {count} muestras situadas donde no hay nada clasificado.</translation>
</message>
<message>
  <source>Most labels meet one mapped class, but not that of their id: the classes seem to be numbered differently. The map has {classes}. Give labels with those names or ids.</source>
  <translation>La mayoría de las etiquetas coincide con una clase del mapa, pero no con la de su identificador: las clases parecen numeradas de otro modo. El mapa tiene {classes}. Dé etiquetas con esos nombres o identificadores.</translation>
</message>
<message>
  <source>The margin must be above 0 and up to 50 %, the expected accuracy between 0 and 100 %, the points of a class 2 or more, and the seed 0 or more.</source>
  <translation>El margen debe ser mayor que 0 y de hasta el 50 %, la exactitud esperada estar entre 0 y 100 %, los puntos por clase ser 2 o más, y la semilla 0 o más.</translation>
</message>
<message>
  <source>{count} points ({counts}). Write each one's true class in the field reference, then assess the map.</source>
  <translation>{count} puntos ({counts}). Escriba la clase verdadera de cada uno en el campo reference y luego evalúe el mapa.</translation>
</message>
<message>
  <source>Nothing is mapped, so there is nothing to sample.</source>
  <translation>No hay nada cartografiado, así que no hay nada que muestrear.</translation>
</message>
<message>
  <source>That would take more than {limit} points: allow a wider margin, or fewer points a class.</source>
  <translation>Harían falta más de {limit} puntos: admita un margen mayor o menos puntos por clase.</translation>
</message>
<message>
  <source>The cloud mask {name} must be one band that overlaps the imagery.</source>
  <translation>La máscara de nubes {name} debe tener una sola banda y solaparse con la imagen.</translation>
</message>
<message>
  <source>Cloud is taken from {name}, by the codes of {kind}.</source>
  <translation>Las nubes se toman de {name}, según los códigos de {kind}.</translation>
</message>
<message>
  <source>Cloud is where {name} is not 0.</source>
  <translation>Hay nubes donde {name} no es 0.</translation>
</message>
<message>
  <source>{name} is no cloud mask: it must hold 0 for clear ground and 1, 2, 3 or 255 for cloud and shadow. A product's own mask is read if it has SCL, QA_PIXEL, QA60 or Fmask in its name.</source>
  <translation>{name} no es una máscara de nubes: debe contener 0 para el suelo despejado y 1, 2, 3 o 255 para nubes y sombras. La máscara propia de un producto se lee si su nombre incluye SCL, QA_PIXEL, QA60 o Fmask.</translation>
</message>
<message>
  <source>The device must be one of {devices}, and the number of threads 0 or more.</source>
  <translation>El dispositivo debe ser uno de {devices}, y el número de hilos, 0 o más.</translation>
</message>
<message>
  <source>A run needs at least {least} MB of memory.</source>
  <translation>Una ejecución necesita al menos {least} MB de memoria.</translation>
</message>
<message>
  <source>The Dask scheduler at {address} cannot be reached ({reason}).</source>
  <translation>No se puede conectar con el planificador Dask en {address} ({reason}).</translation>
</message>
<message>
  <source>The Dask cluster has {count} worker threads.</source>
  <translation>El clúster Dask tiene {count} hilos de trabajo.</translation>
</message>
<message>
  <source>The cluster's workers lack a Python package ({reason}): install RS Deep on each.</source>
  <translation>A los nodos del clúster les falta un paquete de Python ({reason}): instale RS Deep en cada uno.</translation>
</message>
<message>
  <source>The same work ended several of the cluster's workers: see their logs.</source>
  <translation>El mismo trabajo detuvo varios nodos del clúster: consulte sus registros.</translation>
</message>
<message>
  <source>The connection to the Dask scheduler was lost.</source>
  <translation>Se perdió la conexión con el planificador Dask.</translation>
</message>
<message>
  <source>The run was cancelled.</source>
  <translation>Se canceló la ejecución.</translation>
</message>
<message>
  <source>{file} is an RS Deep model: run it with the algorithm of its job.</source>
  <translation>{file} es un modelo de RS Deep: ejecútelo con el algoritmo de su tarea.</translation>
</message>
<message>
  <source>The scale must be greater than 0.</source>
  <translation>La escala debe ser mayor que 0.</translation>
</message>
<message>
  <source>The model expects 8-bit values and {image} holds {type}: give the SCALE that brings its values to 0-255, such as 0.085 for 0-3000.</source>
  <translation>El modelo espera valores de 8 bits y {image} contiene {type}: indique en SCALE el factor que los lleva a 0-255, como 0.085 para 0-3000.</translation>
</message>
<message>
  <source>The model has several outputs; the first is mapped.</source>
  <translation>El modelo tiene varias salidas; se cartografía la primera.</translation>
</message>
<message>
  <source>The model takes {needed} bands and got {found}: say which in BANDS.</source>
  <translation>El modelo usa {needed} bandas y recibió {found}: indique cuáles en BANDS.</translation>
</message>
<message>
  <source>Bands given to the model: {bands}.</source>
  <translation>Bandas dadas al modelo: {bands}.</translation>
</message>
<message>
  <source>The imagery's pixel size is unknown, so it is not resampled for the model.</source>
  <translation>Se desconoce el tamaño de píxel, así que la imagen no se remuestrea para el modelo.</translation>
</message>
<message>
  <source>The model is for pixels of {model} m and these have {image} m: set RESOLUTION to 0 to run anyway.</source>
  <translation>El modelo es para píxeles de {model} m y estos miden {image} m: ponga RESOLUTION a 0 para ejecutarlo igualmente.</translation>
</message>
<message>
  <source>Resampling from {image} m to {model} m for the model.</source>
  <translation>Remuestreando de {image} m a {model} m para el modelo.</translation>
</message>
<message>
  <source>The model {file} is damaged: its card cannot be read ({reason}).</source>
  <translation>El modelo {file} está dañado: no se puede leer su ficha ({reason}).</translation>
</message>
<message>
  <source>{file} is a {kind} model: only segmentation models run.</source>
  <translation>{file} es un modelo {kind}: solo se ejecutan modelos de segmentación.</translation>
</message>
<message>
  <source>{file} is neither a segmentation model for square tiles nor a classifier of pixels.</source>
  <translation>{file} no es un modelo de segmentación de teselas cuadradas ni un clasificador de píxeles.</translation>
</message>
<message>
  <source>(is the disk full?)</source>
  <translation>(¿está lleno el disco?)</translation>
</message>
<message>
  <source>A file could not be read or written: {reason}.</source>
  <translation>No se pudo leer o escribir un archivo: {reason}.</translation>
</message>
<message>
  <source>The extent or the mask does not overlap the imagery.</source>
  <translation>La extensión o la máscara no se solapa con la imagen.</translation>
</message>
<message>
  <source>Line {line} of {name} has the geometry {value}: write it as WKT, such as POINT (15.2 45.1).</source>
  <translation>La línea {line} de {name} tiene la geometría {value}: escríbala como WKT, por ejemplo POINT (15.2 45.1).</translation>
</message>
<message>
  <source>Line {line} of {name} has {value}, which may mean {small} or {large}: write the coordinates with four decimals, or with no mark between thousands.</source>
  <translation>La línea {line} de {name} tiene {value}, que puede significar {small} o {large}: escriba las coordenadas con cuatro decimales o sin separador de miles.</translation>
</message>
<message>
  <source>Line {line} of {name} has the coordinate {value}: write it as a plain number, such as -15.25.</source>
  <translation>La línea {line} de {name} tiene la coordenada {value}: escríbala como un número simple, por ejemplo -15.25.</translation>
</message>
<message>
  <source>{name} has no field {field}; its fields are {fields}.</source>
  <translation>{name} no tiene el campo {field}; sus campos son {fields}.</translation>
</message>
<message>
  <source>{name} has two columns {field}: rename one.</source>
  <translation>{name} tiene dos columnas {field}: cambie el nombre de una.</translation>
</message>
<message>
  <source>{name} has no geometry, and no columns x and y or lon and lat, among {fields}.</source>
  <translation>{name} no tiene geometría ni columnas x e y o lon y lat entre {fields}.</translation>
</message>
<message>
  <source>{name} is damaged or incomplete: {reason}.</source>
  <translation>{name} está dañado o incompleto: {reason}.</translation>
</message>
<message>
  <source>{file} holds the layers {layers}: name one, as in {file}|layername=labels.</source>
  <translation>{file} contiene las capas {layers}: nombre una, como en {file}|layername=labels.</translation>
</message>
<message>
  <source>{name} is empty.</source>
  <translation>{name} está vacío.</translation>
</message>
<message>
  <source>{name} has no rows under its header.</source>
  <translation>{name} no tiene filas bajo su cabecera.</translation>
</message>
<message>
  <source>Line {line} of {name} has more values than the header has columns ({values}): put quotes around a value that holds the separator, such as a decimal comma.</source>
  <translation>La línea {line} de {name} tiene más valores que columnas la cabecera ({values}): ponga entre comillas el valor que contenga el separador, como una coma decimal.</translation>
</message>
<message>
  <source>{name} cannot be read: {reason}.</source>
  <translation>No se puede leer {name}: {reason}.</translation>
</message>
<message>
  <source>Line {line} of {name} opens a quote and does not close it: remove the quote, or close it.</source>
  <translation>La línea {line} de {name} abre unas comillas y no las cierra: quítelas o ciérrelas.</translation>
</message>
<message>
  <source>{image}: left out {dropped} of {count} bands that are flagged bad, empty or constant.</source>
  <translation>{image}: se omitieron {dropped} de {count} bandas marcadas como malas, vacías o constantes.</translation>
</message>
<message>
  <source>All the bands listed in BANDS are flagged bad, empty or constant.</source>
  <translation>Todas las bandas indicadas en BANDS están marcadas como defectuosas, vacías o son constantes.</translation>
</message>
<message>
  <source>The model takes reflectance, but {image} seems to hold radiance or uncalibrated numbers. If it is reflectance, give its scale in BANDS, as in scale=0.0001.</source>
  <translation>El modelo necesita reflectancia, pero {image} parece contener radiancia o números sin calibrar. Si es reflectancia, indique su escala en BANDS, como scale=0.0001.</translation>
</message>
<message>
  <source>The model learned from uncalibrated numbers: it suits {image} only if that is scaled alike.</source>
  <translation>El modelo aprendió de valores sin calibrar: solo sirve para {image} si tiene la misma escala.</translation>
</message>
<message>
  <source>Without wavelengths, bands are matched in order, but {image} has {found} and not {needed}.</source>
  <translation>Sin longitudes de onda, las bandas se emparejan en orden, pero {image} tiene {found} y no {needed}.</translation>
</message>
<message>
  <source>The model needs band {band} of {image}, which is flagged bad, empty or constant.</source>
  <translation>El modelo necesita la banda {band} de {image}, que es mala, vacía o constante.</translation>
</message>
<message>
  <source>{image} does not cover {count} of the model's wavelengths, between {low} and {high} nm.</source>
  <translation>{image} no cubre {count} longitudes de onda del modelo, entre {low} y {high} nm.</translation>
</message>
<message>
  <source>{image} lacks {count} of the model's wavelengths, between {low} and {high} nm: interpolated.</source>
  <translation>A {image} le faltan {count} longitudes de onda del modelo, entre {low} y {high} nm: se interpolaron.</translation>
</message>
<message>
  <source>The forest takes at most {count} classes.</source>
  <translation>El bosque admite como máximo {count} clases.</translation>
</message>
<message>
  <source>DWS-MKL is trained alone, without scikit-learn's forest, which often maps better. {reason}</source>
  <translation>DWS-MKL se entrena solo, sin el bosque de scikit-learn, que a menudo da mejores mapas. {reason}</translation>
</message>
<message>
  <source>The model learned its context from pixels of {trained:.3g} m, and these have {found:.3g} m.</source>
  <translation>El modelo aprendió su contexto con píxeles de {trained:.3g} m, y estos miden {found:.3g} m.</translation>
</message>
<message>
  <source>The smallest area must be 0 or more, and a class id under 2,147,483,647.</source>
  <translation>La superficie mínima debe ser 0 o más, y un identificador de clase menor que 2 147 483 647.</translation>
</message>
<message>
  <source>Confidence</source>
  <translation>Confianza</translation>
</message>
<message>
  <source>The id {number} is that of the class {name}: choose another for unknown pixels.</source>
  <translation>El identificador {number} es el de la clase {name}: elija otro para los píxeles desconocidos.</translation>
</message>
<message>
  <source>The model {file} is too old to tell unknown pixels: train it again.</source>
  <translation>El modelo {file} es demasiado antiguo para reconocer píxeles desconocidos: entrénelo de nuevo.</translation>
</message>
<message>
  <source>Unknown</source>
  <translation>Desconocido</translation>
</message>
<message>
  <source>For a model that fits it, train with this image as INPUT, or choose the bands to train on in BANDS.</source>
  <translation>Para un modelo que le sirva, entrene con esta imagen como INPUT o elija en BANDS las bandas de entrenamiento.</translation>
</message>
<message>
  <source>For a model that fits it, train again with this image in MORE_INPUTS, or with BANDS={bands}.</source>
  <translation>Para un modelo que le sirva, entrene de nuevo con esta imagen en MORE_INPUTS o con BANDS={bands}.</translation>
</message>
<message>
  <source>{image} is {gain:.2f} times as bright as the image that the model learned from, so it is divided by that. To take it as it is, switch off MATCH_BRIGHTNESS.</source>
  <translation>{image} tiene {gain:.2f} veces el brillo de la imagen de la que aprendió el modelo, así que se divide por ese factor. Para tomarla tal cual, desactive MATCH_BRIGHTNESS.</translation>
</message>
<message>
  <source>{image} states no wavelengths, which the bundled model needs: train a model on it instead.</source>
  <translation>{image} no indica longitudes de onda, que el modelo incluido necesita: entrene un modelo con ella.</translation>
</message>
<message>
  <source>These classes have a single polygon or sample, so they are learned but not validated: {classes}.</source>
  <translation>Estas clases tienen un solo polígono o muestra, así que se aprenden pero no se validan: {classes}.</translation>
</message>
<message>
  <source>{file} is not an ENVI spectral library with a header that gives wavelengths ({reason}).</source>
  <translation>{file} no es una biblioteca espectral ENVI con una cabecera que indique longitudes de onda ({reason}).</translation>
</message>
<message>
  <source>{file} has no class table, and its header does not name each spectrum: put {table} beside it.</source>
  <translation>{file} no tiene tabla de clases y su cabecera no nombra cada espectro: ponga {table} a su lado.</translation>
</message>
<message>
  <source>{file} has no class table with a column {field}: put {table} beside it, or leave LIBRARY_FIELD empty to take the spectra's names as their classes.</source>
  <translation>{file} no tiene tabla de clases con una columna {field}: ponga {table} a su lado, o deje LIBRARY_FIELD vacío para usar los nombres de los espectros como clases.</translation>
</message>
<message>
  <source>{image} shares no wavelengths with the library.</source>
  <translation>{image} no comparte longitudes de onda con la biblioteca.</translation>
</message>
<message>
  <source>Left out {count} spectra without a class.</source>
  <translation>Se omitieron {count} espectros sin clase.</translation>
</message>
<message>
  <source>No wavelength of {file} has a value in every spectrum.</source>
  <translation>Ninguna longitud de onda de {file} tiene valor en todos los espectros.</translation>
</message>
<message>
  <source>Choose the library's class column (LIBRARY_FIELD) from: {fields}.</source>
  <translation>Elija la columna de clase de la biblioteca (LIBRARY_FIELD) entre: {fields}.</translation>
</message>
<message>
  <source>The library has {spectra} spectra, but {name} has {rows} rows: give each spectrum one row, or its name in a column called spectra names.</source>
  <translation>La biblioteca tiene {spectra} espectros, pero {name} tiene {rows} filas: dé a cada espectro una fila, o su nombre en una columna llamada spectra names.</translation>
</message>
<message>
  <source>{name} has no column of the spectra's names, so its rows are taken to be in their order.</source>
  <translation>{name} no tiene una columna con los nombres de los espectros, así que se supone que sus filas siguen el mismo orden.</translation>
</message>
<message>
  <source>The library has no class table, so the spectra's names are the classes: {counts}.</source>
  <translation>La biblioteca no tiene tabla de clases, así que los nombres de los espectros son las clases: {counts}.</translation>
</message>
<message>
  <source>{count} spectra, such as {spectrum}, have other names in {name}: they are matched by their order.</source>
  <translation>{count} espectros, como {spectrum}, tienen otros nombres en {name}: se emparejan por su orden.</translation>
</message>
<message>
  <source>{name} does not name {spectrum}, which is given the one row that is left, on line {line}.</source>
  <translation>{name} no nombra {spectrum}, al que se asigna la única fila que queda, en la línea {line}.</translation>
</message>
<message>
  <source>{name} has no row for {count} spectra, such as {spectrum}, and line {line} names none of them: spell the names as the library's header does.</source>
  <translation>{name} no tiene fila para {count} espectros, como {spectrum}, y la línea {line} no nombra ninguno: escriba los nombres como en la cabecera de la biblioteca.</translation>
</message>
<message>
  <source>Left out {count} spectra, such as {spectrum}, that have no row in {name}.</source>
  <translation>Se omitieron {count} espectros, como {spectrum}, que no tienen fila en {name}.</translation>
</message>
<message>
  <source>Left out {count} rows of {name} that name no spectrum, from line {line}.</source>
  <translation>Se omitieron {count} filas de {name} que no nombran ningún espectro, desde la línea {line}.</translation>
</message>
<message>
  <source>Lines {lines} of {name} give different classes to {spectrum}, so {count} spectra cannot be used: give each its own name, or keep the rows in the library's order.</source>
  <translation>Las líneas {lines} de {name} dan clases distintas a {spectrum}, así que no se pueden usar {count} espectros: dé a cada uno su propio nombre o mantenga las filas en el orden de la biblioteca.</translation>
</message>
<message>
  <source>{name} holds no spectra: it needs a column headed wavelength and a named column for each spectrum, or a row for each spectrum under a header of wavelengths.</source>
  <translation>{name} no contiene espectros: necesita una columna titulada wavelength y una columna con nombre por espectro, o una fila por espectro bajo un encabezado de longitudes de onda.</translation>
</message>
<message>
  <source>Line {line} of {name} has {value} where a spectrum needs a number.</source>
  <translation>La línea {line} de {name} tiene {value} donde un espectro necesita un número.</translation>
</message>
<message>
  <source>The method must be one of {methods}.</source>
  <translation>El método debe ser uno de {methods}.</translation>
</message>
<message>
  <source>The widest angle must be above 0 and at most 90 degrees.</source>
  <translation>El ángulo máximo debe ser mayor que 0 y de 90 grados como mucho.</translation>
</message>
<message>
  <source>No match</source>
  <translation>Sin coincidencia</translation>
</message>
<message>
  <source>Fit</source>
  <translation>Ajuste</translation>
</message>
<message>
  <source>{share:.0%} of the pixels have no match within {angle:g} degrees (MAX_ANGLE).</source>
  <translation>El {share:.0%} de los píxeles no tiene coincidencia a menos de {angle:g} grados (MAX_ANGLE).</translation>
</message>
<message>
  <source>The library has more than {limit} spectra: use a part of it.</source>
  <translation>La biblioteca tiene más de {limit} espectros: use una parte.</translation>
</message>
<message>
  <source>None of the library's spectra has a name or a class.</source>
  <translation>Ningún espectro de la biblioteca tiene nombre ni clase.</translation>
</message>
<message>
  <source>{image} states no wavelengths, and has {found} bands where the library has {needed}.</source>
  <translation>{image} no indica longitudes de onda y tiene {found} bandas, mientras que la biblioteca tiene {needed}.</translation>
</message>
<message>
  <source>{image} states no wavelengths: its bands are taken for the library's.</source>
  <translation>{image} no indica longitudes de onda: sus bandas se toman por las de la biblioteca.</translation>
</message>
<message>
  <source>{image} seems to hold radiance or uncalibrated numbers, which do not match reflectance spectra.</source>
  <translation>{image} parece contener radiancia o números sin calibrar, que no coinciden con espectros de reflectancia.</translation>
</message>
<message>
  <source>{image} and the library share {count} bands in the range to compare, and {least} are needed.</source>
  <translation>{image} y la biblioteca comparten {count} bandas en el intervalo que se compara, y hacen falta {least}.</translation>
</message>
<message>
  <source>Comparing {count} bands from {low:.0f} to {high:.0f} nm.</source>
  <translation>Se comparan {count} bandas de {low:.0f} a {high:.0f} nm.</translation>
</message>
<message>
  <source>Classification of {name}</source>
  <translation>Clasificación de {name}</translation>
</message>
<message>
  <source>The model {file} does not give the classes of its card.</source>
  <translation>El modelo {file} no da las clases de su ficha.</translation>
</message>
<message>
  <source>Random forest</source>
  <translation>Bosque aleatorio</translation>
</message>
<message>
  <source>Blend of DWS-MKL and the forest</source>
  <translation>Mezcla de DWS-MKL y el bosque</translation>
</message>
<message>
  <source>Accuracy on held-out labels</source>
  <translation>Exactitud en etiquetas reservadas</translation>
</message>
<message>
  <source>The labels were cut into five blocks in space, never through a polygon, and each block was mapped by a model that had not seen it. This is the share of their pixels that came out right. It is not the accuracy of the whole map, which is usually lower: labels show clear cases, and the method was chosen on them. To measure the map, use Sample a map and then Assess accuracy.</source>
  <translation>Las etiquetas se dividieron en cinco bloques espaciales, sin cortar ningún polígono, y cada bloque fue cartografiado por un modelo que no lo había visto. Esta es la proporción de sus píxeles que resultó correcta. No es la exactitud de todo el mapa, que suele ser menor: las etiquetas muestran casos claros y el método se eligió con ellas. Para medir el mapa, use Muestrear un mapa y luego Evaluar la exactitud.</translation>
</message>
<message>
  <source>Pixels</source>
  <translation>Píxeles</translation>
</message>
<message>
  <source>Accuracy by class</source>
  <translation>Exactitud por clase</translation>
</message>
<message>
  <source>Methods compared</source>
  <translation>Métodos comparados</translation>
</message>
<message>
  <source>All were tried on the same blocks, and ✓ marks what the model holds. A lower log loss is better. Overruled is the share of spectrally clear pixels, labelled or not, that context gave another class: it rises where roads, shores and ponds are smoothed away.</source>
  <translation>Todos se probaron en los mismos bloques, y ✓ marca lo que contiene el modelo. Una pérdida logarítmica menor es mejor. Contradichos es la proporción de píxeles espectralmente claros, etiquetados o no, a los que el contexto dio otra clase: sube cuando el suavizado borra carreteras, orillas y estanques.</translation>
</message>
<message>
  <source>Method</source>
  <translation>Método</translation>
</message>
<message>
  <source>Context</source>
  <translation>Contexto</translation>
</message>
<message>
  <source>Smoothing along edges</source>
  <translation>Suavizado a lo largo de los bordes</translation>
</message>
<message>
  <source>Weight of the pixel itself</source>
  <translation>Peso del propio píxel</translation>
</message>
<message>
  <source>Overall accuracy</source>
  <translation>Exactitud global</translation>
</message>
<message>
  <source>Log loss</source>
  <translation>Pérdida logarítmica</translation>
</message>
<message>
  <source>Overruled</source>
  <translation>Contradichos</translation>
</message>
<message>
  <source>Depth</source>
  <translation>Profundidad</translation>
</message>
<message>
  <source>Width</source>
  <translation>Anchura</translation>
</message>
<message>
  <source>Channel</source>
  <translation>Canal</translation>
</message>
<message>
  <source>Structure of DWS-MKL</source>
  <translation>Estructura de DWS-MKL</translation>
</message>
<message>
  <source>Bands</source>
  <translation>Bandas</translation>
</message>
<message>
  <source>Components</source>
  <translation>Componentes</translation>
</message>
<message>
  <source>Samples</source>
  <translation>Muestras</translation>
</message>
<message>
  <source>Kernel weights</source>
  <translation>Pesos de los núcleos</translation>
</message>
<message>
  <source>Mean spectra</source>
  <translation>Espectros medios</translation>
</message>
<message>
  <source>Wavelength (nm)</source>
  <translation>Longitud de onda (nm)</translation>
</message>
<message>
  <source>Band</source>
  <translation>Banda</translation>
</message>
<message>
  <source>Reflectance</source>
  <translation>Reflectancia</translation>
</message>
<message>
  <source>Value</source>
  <translation>Valor</translation>
</message>
<message>
  <source>Left out {count} labelled pixels that are nodata.</source>
  <translation>Se omitieron {count} píxeles etiquetados sin datos.</translation>
</message>
<message>
  <source>Training needs labels of at least two classes on valid pixels, but there are {count}.</source>
  <translation>El entrenamiento necesita etiquetas de al menos dos clases en píxeles válidos, pero hay {count}.</translation>
</message>
<message>
  <source>Left out classes with no valid pixel: {classes}.</source>
  <translation>Se omitieron las clases sin píxeles válidos: {classes}.</translation>
</message>
<message>
  <source>All the labels lie on nodata.</source>
  <translation>Todas las etiquetas caen en píxeles sin datos.</translation>
</message>
<message>
  <source>Depth and width must be from 1 to {most}.</source>
  <translation>La profundidad y la anchura deben estar entre 1 y {most}.</translation>
</message>
<message>
  <source>Give the imagery that the labels lie on (INPUT).</source>
  <translation>Indique la imagen sobre la que están las etiquetas (INPUT).</translation>
</message>
<message>
  <source>Hyperspectral model {name}</source>
  <translation>Modelo hiperespectral {name}</translation>
</message>
<message>
  <source>Method: {method}.</source>
  <translation>Método: {method}.</translation>
</message>
<message>
  <source>Accuracy on {count} held-out samples: {accuracy}.</source>
  <translation>Exactitud en {count} muestras reservadas: {accuracy}.</translation>
</message>
<message>
  <source>BANDS must be band numbers of the imagery, from 1 to {count}, such as 3,2,1.</source>
  <translation>BANDS debe contener números de banda de la imagen, de 1 a {count}, como 3,2,1.</translation>
</message>
<message>
  <source>Line {line} of {name} has the class {value}: write a whole number in digits alone, or a name.</source>
  <translation>La línea {line} de {name} tiene la clase {value}: escriba un número entero solo con cifras, o un nombre.</translation>
</message>
<message>
  <source>The labels have more than {limit} different values: choose a field or a raster of classes.</source>
  <translation>Las etiquetas tienen más de {limit} valores distintos: elija un campo o un ráster de clases.</translation>
</message>
<message>
  <source>The class {name} is not readable text: save the labels as UTF-8.</source>
  <translation>La clase {name} no es texto legible: guarde las etiquetas en UTF-8.</translation>
</message>
<message>
  <source>No label of {name} falls on the imagery: check its CRS and its classes.</source>
  <translation>Ninguna etiqueta de {name} cae en la imagen: revise su SRC y sus clases.</translation>
</message>
<message>
  <source>Labelled pixels: {counts}.</source>
  <translation>Píxeles etiquetados: {counts}.</translation>
</message>
<message>
  <source>The labelled pixels do not all fit in the run's memory, so {count} random ones are used.</source>
  <translation>No todos los píxeles etiquetados caben en la memoria de la ejecución, así que se usan {count} al azar.</translation>
</message>
<message>
  <source>The labels cover more than {limit} pixels: use fewer.</source>
  <translation>Las etiquetas cubren más de {limit} píxeles: use menos.</translation>
</message>
<message>
  <source>Labels: {used} features used; left out: {empty} without a class, {outside} off the imagery or under another class.</source>
  <translation>Etiquetas: {used} objetos usados; omitidos: {empty} sin clase, {outside} fuera de la imagen o bajo otra clase.</translation>
</message>
<message>
  <source>{name} has several bands, so it is no raster of classes.</source>
  <translation>{name} tiene varias bandas, así que no es un ráster de clases.</translation>
</message>
<message>
  <source>{name} holds fractions, so it is no raster of classes.</source>
  <translation>{name} contiene decimales, así que no es un ráster de clases.</translation>
</message>
<message>
  <source>The model {file} cannot be trained further: its weights do not fit the network ({name}).</source>
  <translation>No se puede seguir entrenando el modelo {file}: sus pesos no encajan en la red ({name}).</translation>
</message>
<message>
  <source>{file} has model format {version}, which needs a newer RS Deep: update the plugin.</source>
  <translation>{file} tiene el formato de modelo {version}, que requiere un RS Deep más reciente: actualice el complemento.</translation>
</message>
<message>
  <source>The card of the model {file} does not fit its graph ({entry}): get the file again, or train it again.</source>
  <translation>La ficha del modelo {file} no corresponde a su grafo ({entry}): obtenga el archivo de nuevo o vuelva a entrenarlo.</translation>
</message>
<message>
  <source>The bundled model {name} is missing: install RS Deep again.</source>
  <translation>Falta el modelo incluido {name}: vuelva a instalar RS Deep.</translation>
</message>
<message>
  <source>{file} is a model for another job: it is for {found}, and this needs one for {needed}.</source>
  <translation>{file} es un modelo de otra tarea: es para {found}, y aquí se necesita uno para {needed}.</translation>
</message>
<message>
  <source>The model {file} keeps its weights in other files: export it as one file.</source>
  <translation>El modelo {file} guarda sus pesos en otros archivos: expórtelo como uno solo.</translation>
</message>
<message>
  <source>Model: {name}, running on {device}.</source>
  <translation>Modelo: {name}, en {device}.</translation>
</message>
<message>
  <source>{file} is larger than the 1 GB that a model may have.</source>
  <translation>{file} supera el máximo de 1 GB de un modelo.</translation>
</message>
<message>
  <source>The model {file} cannot be read: {reason}.</source>
  <translation>No se puede leer el modelo {file}: {reason}.</translation>
</message>
<message>
  <source>{file} is not an RS Deep model: run other ONNX models with Apply model (rsdeep:applymodel).</source>
  <translation>{file} no es un modelo de RS Deep: ejecute otros modelos ONNX con Aplicar modelo (rsdeep:applymodel).</translation>
</message>
<message>
  <source>{file} is not an ONNX model file, or it is damaged or incomplete.</source>
  <translation>{file} no es un archivo de modelo ONNX, o está dañado o incompleto.</translation>
</message>
<message>
  <source>The installed onnxruntime cannot run on the device {device}.</source>
  <translation>El onnxruntime instalado no funciona en el dispositivo {device}.</translation>
</message>
<message>
  <source>The model {file} is too new for the installed onnxruntime: export it with opset {opset} or lower.</source>
  <translation>El modelo {file} es demasiado nuevo para el onnxruntime instalado: expórtelo con el opset {opset} o inferior.</translation>
</message>
<message>
  <source>The model {file} cannot be run: {reason}.</source>
  <translation>No se puede ejecutar el modelo {file}: {reason}.</translation>
</message>
<message>
  <source>{file} could not be put back after a failure ({reason}): it is kept as {spare}.</source>
  <translation>No se pudo restaurar {file} tras un fallo ({reason}): se conserva como {spare}.</translation>
</message>
<message>
  <source>{file} cannot be written: {reason}.</source>
  <translation>No se puede escribir {file}: {reason}.</translation>
</message>
<message>
  <source>{file} exists and is not a GeoPackage: choose another file.</source>
  <translation>{file} ya existe y no es un GeoPackage: elija otro archivo.</translation>
</message>
<message>
  <source>The output {file} is also an input: choose another file.</source>
  <translation>La salida {file} es también una entrada: elija otro archivo.</translation>
</message>
<message>
  <source>The imagery has no CRS, so no area can be measured.</source>
  <translation>La imagen no tiene SRC, así que no se pueden medir superficies.</translation>
</message>
<message>
  <source>Rasters are written as GeoTIFF: end {file} with .tif.</source>
  <translation>Los rásteres se escriben como GeoTIFF: termine {file} en .tif.</translation>
</message>
<message>
  <source>Two outputs would be written to {file}: give each its own.</source>
  <translation>Dos salidas se escribirían en {file}: dé a cada una su archivo.</translation>
</message>
<message>
  <source>{file} cannot be written: use one of the formats {formats}.</source>
  <translation>No se puede escribir {file}: use uno de los formatos {formats}.</translation>
</message>
<message>
  <source>This needs the Python package {package}, which could not be loaded ({reason}): run Install dependencies (rsdeep:installdependencies) to get it.</source>
  <translation>Se necesita el paquete de Python {package}, que no se pudo cargar ({reason}): ejecute Instalar dependencias (rsdeep:installdependencies).</translation>
</message>
<message>
  <source>{name} takes one layer, and {count} were given: join them first, tiles with Build virtual raster (gdalbuildvrt) and vector layers with Merge vector layers, or run once for each.</source>
  <translation>{name} admite una capa y se dieron {count}: únalas primero, las teselas con Construir ráster virtual (gdalbuildvrt) y las capas vectoriales con Unir capas vectoriales, o ejecute una vez por cada una.</translation>
</message>
<message>
  <source>The temporary folder {folder} is full: free some space, or name another in TMPDIR.</source>
  <translation>La carpeta temporal {folder} está llena: libere espacio, o indique otra en TMPDIR.</translation>
</message>
<message>
  <source>Water and floods</source>
  <translation>Agua e inundaciones</translation>
</message>
<message>
  <source>Scenes</source>
  <translation>Escenas</translation>
</message>
<message>
  <source>Hyperspectral</source>
  <translation>Hiperespectral</translation>
</message>
<message>
  <source>Land cover</source>
  <translation>Cobertura del suelo</translation>
</message>
<message>
  <source>Tools</source>
  <translation>Herramientas</translation>
</message>
<message>
  <source>Apply model</source>
  <translation>Aplicar modelo</translation>
</message>
<message>
  <source>You need imagery and an ONNX file: a segmentation model made for Deepness, or a scikit-learn classifier exported with skl2onnx. You get a class map on the imagery's grid. Deepness models expect 8-bit values, so other imagery needs a scale.</source>
  <translation>Necesita una imagen y un archivo ONNX: un modelo de segmentación para Deepness o un clasificador de scikit-learn exportado con skl2onnx. Obtiene un mapa de clases en la cuadrícula de la imagen. Los modelos de Deepness esperan 8 bits, así que otras imágenes necesitan una escala.</translation>
</message>
<message>
  <source>onnx,deepness,scikit-learn,segmentation,model</source>
  <translation>onnx,deepness,scikit-learn,segmentación,modelo</translation>
</message>
<message>
  <source>Scale (stored values are multiplied by it)</source>
  <translation>Escala (multiplica los valores almacenados)</translation>
</message>
<message>
  <source>Band numbers in the model's order, such as 3,2,1</source>
  <translation>Números de banda en el orden del modelo, como 3,2,1</translation>
</message>
<message>
  <source>Pixel size in metres (empty for the model's, 0 for the imagery's)</source>
  <translation>Tamaño de píxel en metros (vacío: el del modelo; 0: el de la imagen)</translation>
</message>
<message>
  <source>Classes</source>
  <translation>Clases</translation>
</message>
<message>
  <source>Assess accuracy</source>
  <translation>Evaluar la exactitud</translation>
</message>
<message>
  <source>You need a class map, raster or polygons, and labels that it was not trained on. You get a report with the confusion matrix, the accuracy of each class, and areas with confidence intervals. Labels that are numbers are matched with the map's class ids, and texts with its class names.</source>
  <translation>Necesita un mapa de clases, ráster o de polígonos, y etiquetas no usadas al entrenar. Obtiene un informe con la matriz de confusión, la exactitud de cada clase y superficies con intervalos de confianza. Las etiquetas numéricas se emparejan con los identificadores de clase, y las de texto, con los nombres.</translation>
</message>
<message>
  <source>accuracy,validation,confusion matrix,kappa,area,report</source>
  <translation>exactitud,validación,matriz de confusión,kappa,superficie,informe</translation>
</message>
<message>
  <source>Map</source>
  <translation>Mapa</translation>
</message>
<message>
  <source>Class field of a polygon map (empty for class)</source>
  <translation>Campo de clase de un mapa de polígonos (vacío: class)</translation>
</message>
<message>
  <source>A class if the map has a class 0</source>
  <translation>Una clase si el mapa tiene clase 0</translation>
</message>
<message>
  <source>Unlabelled</source>
  <translation>Sin etiqueta</translation>
</message>
<message>
  <source>A class</source>
  <translation>Una clase</translation>
</message>
<message>
  <source>The value 0 is</source>
  <translation>El valor 0 es</translation>
</message>
<message>
  <source>A random sample if they are points</source>
  <translation>Una muestra aleatoria si son puntos</translation>
</message>
<message>
  <source>Chosen by hand</source>
  <translation>Elegidas a mano</translation>
</message>
<message>
  <source>A random sample</source>
  <translation>Una muestra aleatoria</translation>
</message>
<message>
  <source>The labels are</source>
  <translation>Las etiquetas son</translation>
</message>
<message>
  <source>Matrix and areas</source>
  <translation>Matriz y superficies</translation>
</message>
<message>
  <source>Kappa</source>
  <translation>Kappa</translation>
</message>
<message>
  <source>Samples that the map was trained on</source>
  <translation>Muestras con las que se entrenó el mapa</translation>
</message>
<message>
  <source>Half of its 95 % confidence interval</source>
  <translation>Mitad de su intervalo de confianza del 95 %</translation>
</message>
<message>
  <source>Assess a flood</source>
  <translation>Evaluar una inundación</translation>
</message>
<message>
  <source>What you need: the result of Map a flood, and whichever of these you have, in any CRS: districts, layers of buildings, roads or fields, a raster of people per pixel, and an elevation model.
What you get: a brief that prints on one page, with the flooded area, the people and the features under water, in all and by district; if you wish, the affected features and the water's depth.</source>
  <translation>Qué necesita: el resultado de Cartografiar una inundación y lo que tenga de lo siguiente, en cualquier SRC: distritos, capas de edificios, carreteras o campos, un ráster de personas por píxel y un modelo de elevaciones.
Qué obtiene: un informe que se imprime en una página, con la superficie inundada, las personas y los objetos bajo el agua, en total y por distrito; si lo desea, los objetos afectados y la profundidad del agua.</translation>
</message>
<message>
  <source>flood,impact,exposure,damage,population,depth,report,disaster</source>
  <translation>inundación,impacto,exposición,daños,población,profundidad,informe,desastre</translation>
</message>
<message>
  <source>Flood map</source>
  <translation>Mapa de inundación</translation>
</message>
<message>
  <source>Districts</source>
  <translation>Distritos</translation>
</message>
<message>
  <source>Field with the districts' names</source>
  <translation>Campo con los nombres de los distritos</translation>
</message>
<message>
  <source>Buildings, roads and other layers</source>
  <translation>Edificios, carreteras y otras capas</translation>
</message>
<message>
  <source>People per pixel</source>
  <translation>Personas por píxel</translation>
</message>
<message>
  <source>Elevation in metres (for the water's depth)</source>
  <translation>Elevación en metros (para la profundidad del agua)</translation>
</message>
<message>
  <source>Title of the brief</source>
  <translation>Título del informe</translation>
</message>
<message>
  <source>Impact by district</source>
  <translation>Impacto por distrito</translation>
</message>
<message>
  <source>Affected features</source>
  <translation>Objetos afectados</translation>
</message>
<message>
  <source>Water depth</source>
  <translation>Profundidad del agua</translation>
</message>
<message>
  <source>Flooded (km²)</source>
  <translation>Inundado (km²)</translation>
</message>
<message>
  <source>Share observed (0 to 1)</source>
  <translation>Fracción observada (0 a 1)</translation>
</message>
<message>
  <source>People affected</source>
  <translation>Personas afectadas</translation>
</message>
<message>
  <source>Number of affected features</source>
  <translation>Número de objetos afectados</translation>
</message>
<message>
  <source>Flooded lines (km)</source>
  <translation>Líneas inundadas (km)</translation>
</message>
<message>
  <source>Flooded polygons (ha)</source>
  <translation>Polígonos inundados (ha)</translation>
</message>
<message>
  <source>Run a job on a folder</source>
  <translation>Ejecutar una tarea en una carpeta</translation>
</message>
<message>
  <source>What you need: a folder of scenes or products. To spread the work over a cluster, give the address of a Dask scheduler whose workers have RS Deep and see the same paths.
What you get: a result for each scene and a summary table. A bad file is reported and passed over. Run it again after an interruption, and finished scenes are not redone.</source>
  <translation>Qué necesita: una carpeta de escenas o productos. Para repartir el trabajo en un clúster, indique la dirección de un planificador Dask cuyos nodos tengan RS Deep y vean las mismas rutas.
Qué obtiene: un resultado por escena y una tabla resumen. Un archivo defectuoso se notifica y se omite. Si lo repite tras una interrupción, no se rehacen las escenas terminadas.</translation>
</message>
<message>
  <source>batch,folder,archive,many,resume,dask,cluster</source>
  <translation>lote,carpeta,archivo,muchos,reanudar,dask,clúster</translation>
</message>
<message>
  <source>Job</source>
  <translation>Tarea</translation>
</message>
<message>
  <source>Extract water</source>
  <translation>Extraer agua</translation>
</message>
<message>
  <source>Classify scenes</source>
  <translation>Clasificar escenas</translation>
</message>
<message>
  <source>Classify hyperspectral image</source>
  <translation>Clasificar imagen hiperespectral</translation>
</message>
<message>
  <source>Map a flood</source>
  <translation>Cartografiar una inundación</translation>
</message>
<message>
  <source>Folder of scenes</source>
  <translation>Carpeta de escenas</translation>
</message>
<message>
  <source>Only files named like this (such as *.tif)</source>
  <translation>Solo archivos con este nombre (como *.tif)</translation>
</message>
<message>
  <source>Before (imagery or a water mask)</source>
  <translation>Antes (imagen o máscara de agua)</translation>
</message>
<message>
  <source>Address of a Dask scheduler</source>
  <translation>Dirección de un planificador Dask</translation>
</message>
<message>
  <source>Folder for the results</source>
  <translation>Carpeta de resultados</translation>
</message>
<message>
  <source>Summary table</source>
  <translation>Tabla resumen</translation>
</message>
<message>
  <source>Scenes done</source>
  <translation>Escenas terminadas</translation>
</message>
<message>
  <source>Scenes that failed</source>
  <translation>Escenas fallidas</translation>
</message>
<message>
  <source>This job needs {parameter}.</source>
  <translation>Esta tarea necesita {parameter}.</translation>
</message>
<message>
  <source>Gives each pixel a class, and optionally the probability that it is right. A model applies to any image that covers its wavelengths. Without one, a bundled model makes a first map of built or bare ground, vegetation and water from a reflectance cube. On a city that it never saw, it got 85 % of the pixels right. For your own classes and a better map, use Supervised classification.</source>
  <translation>Asigna a cada píxel una clase y, si se desea, la probabilidad de que sea correcta. Un modelo se aplica a cualquier imagen que cubra sus longitudes de onda. Sin modelo, uno incluido hace un primer mapa de suelo construido o desnudo, vegetación y agua a partir de un cubo de reflectancia. En una ciudad que nunca vio acertó el 85 % de los píxeles. Para sus propias clases y un mapa mejor, use Clasificación supervisada.</translation>
</message>
<message>
  <source>Match the brightness to that of the training image</source>
  <translation>Igualar el brillo al de la imagen de entrenamiento</translation>
</message>
<message>
  <source>Classify a folder of images</source>
  <translation>Clasificar una carpeta de imágenes</translation>
</message>
<message>
  <source>What you need: a folder of image chips, each of one scene. Images without a ground resolution get the aerial model unless you choose another.
What you get: a table with each file's class, a confidence and the runner-up. Files that cannot be read are named in the log and passed over.</source>
  <translation>Qué necesita: una carpeta de recortes, cada uno de una escena. Las imágenes sin resolución usan el modelo aéreo salvo que elija otro.
Qué obtiene: una tabla con la clase de cada archivo, su confianza y la segunda opción. Los archivos ilegibles se citan en el registro y se omiten.</translation>
</message>
<message>
  <source>scene,chips,images,folder,classification</source>
  <translation>escena,recortes,imágenes,carpeta,clasificación</translation>
</message>
<message>
  <source>Folder of images</source>
  <translation>Carpeta de imágenes</translation>
</message>
<message>
  <source>Classes of the images</source>
  <translation>Clases de las imágenes</translation>
</message>
<message>
  <source>Images</source>
  <translation>Imágenes</translation>
</message>
<message>
  <source>Supervised classification</source>
  <translation>Clasificación supervisada</translation>
</message>
<message>
  <source>What you need: an image (colour, multispectral, radar or hyperspectral) and a few polygons or points of each class, spread over it. Three or more a class are best.
What you get: a land-cover map and a report; if you wish, the confidence, the areas and the model. There is nothing to tune: a random forest and DWS-MKL are both trained, and validation chooses between them and sets the smoothing. Where the map is wrong, add a polygon there and run it again.</source>
  <translation>Qué necesita: una imagen (en color, multiespectral, de radar o hiperespectral) y unos pocos polígonos o puntos de cada clase, repartidos por ella. Lo mejor son tres o más por clase.
Qué obtiene: un mapa de cobertura del suelo y un informe; si lo desea, la confianza, las superficies y el modelo. No hay nada que ajustar: se entrenan un bosque aleatorio y DWS-MKL, y la validación elige entre ellos y fija el suavizado. Donde el mapa falle, añada un polígono y vuelva a ejecutarlo.</translation>
</message>
<message>
  <source>supervised,land cover,random forest,multispectral,training areas</source>
  <translation>supervisada,cobertura del suelo,bosque aleatorio,multiespectral,áreas de entrenamiento</translation>
</message>
<message>
  <source>What you need: an orthophoto, or satellite imagery of up to 32 m a pixel, with red, green and blue. The bundled models know 24 kinds of land use from the air and 13 from orbit; Train a scene model gives you classes of your own.
What you get: a grid of cells, or your own polygons, each with its class, a confidence and the runner-up. Cells unlike anything the model knows are marked uncertain.</source>
  <translation>Qué necesita: una ortofoto, o una imagen de satélite de hasta 32 m por píxel, con rojo, verde y azul. Los modelos incluidos conocen 24 usos del suelo desde el aire y 13 desde órbita; Entrenar un modelo de escenas le da clases propias.
Qué obtiene: una malla de celdas, o sus polígonos, con su clase, su confianza y la segunda opción. Las celdas distintas de todo lo que el modelo conoce se marcan como inciertas.</translation>
</message>
<message>
  <source>scene,land use,land cover,classification,orthophoto,aerial,jm-net</source>
  <translation>escena,uso del suelo,cobertura del suelo,clasificación,ortofoto,aérea,jm-net</translation>
</message>
<message>
  <source>Polygons to classify instead of a grid</source>
  <translation>Polígonos que clasificar en lugar de una malla</translation>
</message>
<message>
  <source>Overlap of cells (%)</source>
  <translation>Solape de las celdas (%)</translation>
</message>
<message>
  <source>Scene raster</source>
  <translation>Ráster de escenas</translation>
</message>
<message>
  <source>Area by class</source>
  <translation>Superficie por clase</translation>
</message>
<message>
  <source>Cells</source>
  <translation>Celdas</translation>
</message>
<message>
  <source>Uncertain cells</source>
  <translation>Celdas inciertas</translation>
</message>
<message>
  <source>What you need: one image: Sentinel-2, Landsat, HLS, calibrated Sentinel-1, RGB + NIR or plain RGB. Any band file of a product stands for the whole product. The bands, their units and the model are found for you.
What you get: a map of water (1), land (0) and nodata or thick cloud (255), and the water's area; if you wish, its probability and its polygons.</source>
  <translation>Qué necesita: una imagen: Sentinel-2, Landsat, HLS, Sentinel-1 calibrada, RGB + NIR o solo RGB. Cualquier archivo de banda representa todo el producto. Las bandas, sus unidades y el modelo se detectan solos.
Qué obtiene: un mapa de agua (1), tierra (0) y sin datos o nubes densas (255), y la superficie de agua; si lo desea, su probabilidad y sus polígonos.</translation>
</message>
<message>
  <source>water,lake,river,flood,mask,sentinel,landsat,radar,ndwi</source>
  <translation>agua,lago,río,inundación,máscara,sentinel,landsat,radar,ndwi</translation>
</message>
<message>
  <source>Water</source>
  <translation>Agua</translation>
</message>
<message>
  <source>Probability of water</source>
  <translation>Probabilidad de agua</translation>
</message>
<message>
  <source>Water polygons</source>
  <translation>Polígonos de agua</translation>
</message>
<message>
  <source>Water (km²)</source>
  <translation>Agua (km²)</translation>
</message>
<message>
  <source>Nodata or cloud (km²)</source>
  <translation>Sin datos o nubes (km²)</translation>
</message>
<message>
  <source>Find similar places</source>
  <translation>Buscar lugares similares</translation>
</message>
<message>
  <source>What you need: imagery with red, green and blue, and a point or a polygon on what you are looking for, or a few.
What you get: a heat map of cells, each with its similarity to your examples and its rank. A second search of the same image is much faster than the first.</source>
  <translation>Qué necesita: una imagen con rojo, verde y azul, y uno o varios puntos o polígonos sobre lo que busca.
Qué obtiene: un mapa de calor de celdas, cada una con su similitud con sus ejemplos y su puesto. Una segunda búsqueda en la misma imagen es mucho más rápida que la primera.</translation>
</message>
<message>
  <source>scene,similar,search,example,retrieval,heat map</source>
  <translation>escena,similar,buscar,ejemplo,recuperación,mapa de calor</translation>
</message>
<message>
  <source>Examples (points or polygons)</source>
  <translation>Ejemplos (puntos o polígonos)</translation>
</message>
<message>
  <source>Similar places</source>
  <translation>Lugares similares</translation>
</message>
<message>
  <source>Install dependencies</source>
  <translation>Instalar dependencias</translation>
</message>
<message>
  <source>You need an internet connection, and no administrator. You get the Python packages that RS Deep uses, in your QGIS profile and ready without a restart. Nothing that QGIS brings is changed.</source>
  <translation>Necesita conexión a internet, pero no un administrador. Obtiene los paquetes de Python que usa RS Deep, en su perfil de QGIS y listos sin reiniciar. No se cambia nada de lo que trae QGIS.</translation>
</message>
<message>
  <source>install,setup,packages,pip,onnxruntime,torch</source>
  <translation>instalar,configuración,paquetes,pip,onnxruntime,torch</translation>
</message>
<message>
  <source>Packages for</source>
  <translation>Paquetes para</translation>
</message>
<message>
  <source>Installed packages</source>
  <translation>Paquetes instalados</translation>
</message>
<message>
  <source>The packages are in {folder}.</source>
  <translation>Los paquetes están en {folder}.</translation>
</message>
<message>
  <source>Everything is installed already.</source>
  <translation>Ya está todo instalado.</translation>
</message>
<message>
  <source>What you need: an image or a water mask (1 water, 0 land) from during the flood, and one from before it. Polygons of the usual water, or a raster of its occurrence, can stand in for the earlier one. Add more images of either date to join tiles, or to let radar fill what cloud hid.
What you get: a map of dry land (0), water on both dates (1), flooded (2), receded (3) and not observed (255), with the areas, also by district if you give districts. Assess a flood makes a brief of it.</source>
  <translation>Qué necesita: una imagen o una máscara de agua (1 agua, 0 tierra) de la inundación y otra anterior. Los polígonos del agua habitual, o un ráster de su ocurrencia, pueden sustituir a la anterior. Añada más imágenes de cualquier fecha para unir teselas o para que el radar rellene lo que ocultaron las nubes.
Qué obtiene: un mapa de tierra seca (0), agua en ambas fechas (1), inundado (2), agua retirada (3) y no observado (255), con las superficies, también por distrito si los indica. Evaluar una inundación lo convierte en un informe.</translation>
</message>
<message>
  <source>flood,inundation,change,disaster,water,sentinel,radar</source>
  <translation>inundación,crecida,cambio,desastre,agua,sentinel,radar</translation>
</message>
<message>
  <source>In place of an earlier image, or for the ground that it did not see.</source>
  <translation>En lugar de una imagen anterior, o para el terreno que esta no vio.</translation>
</message>
<message>
  <source>Tiles, or images that fill clouds. Each pixel comes from the first image that saw it.</source>
  <translation>Teselas o imágenes que rellenan las nubes. Cada píxel procede de la primera imagen que lo vio.</translation>
</message>
<message>
  <source>The same as after</source>
  <translation>El mismo que después</translation>
</message>
<message>
  <source>After (imagery or a water mask)</source>
  <translation>Después (imagen o máscara de agua)</translation>
</message>
<message>
  <source>More images from before</source>
  <translation>Más imágenes de antes</translation>
</message>
<message>
  <source>More images from after</source>
  <translation>Más imágenes de después</translation>
</message>
<message>
  <source>Polygons of the usual water</source>
  <translation>Polígonos del agua habitual</translation>
</message>
<message>
  <source>Water occurrence (0 to 100)</source>
  <translation>Ocurrencia de agua (0 a 100)</translation>
</message>
<message>
  <source>Least occurrence of the usual water (%)</source>
  <translation>Ocurrencia mínima del agua habitual (%)</translation>
</message>
<message>
  <source>Your own cloud mask for the image after</source>
  <translation>Su propia máscara de nubes para la imagen posterior</translation>
</message>
<message>
  <source>Your own cloud mask for the image before</source>
  <translation>Su propia máscara de nubes para la imagen anterior</translation>
</message>
<message>
  <source>Bands of the image before, if they differ</source>
  <translation>Bandas de la imagen anterior, si difieren</translation>
</message>
<message>
  <source>Bands of more images that are unlike the first</source>
  <translation>Bandas de las demás imágenes distintas de la primera</translation>
</message>
<message>
  <source>Model for the image before, if it differs</source>
  <translation>Modelo para la imagen anterior, si es distinto</translation>
</message>
<message>
  <source>Bundled model for the image before</source>
  <translation>Modelo incluido para la imagen anterior</translation>
</message>
<message>
  <source>Flood</source>
  <translation>Inundación</translation>
</message>
<message>
  <source>Flood polygons</source>
  <translation>Polígonos de inundación</translation>
</message>
<message>
  <source>Areas by district</source>
  <translation>Superficies por distrito</translation>
</message>
<message>
  <source>Source of each pixel</source>
  <translation>Origen de cada píxel</translation>
</message>
<message>
  <source>Receded (km²)</source>
  <translation>Agua retirada (km²)</translation>
</message>
<message>
  <source>Water on both dates (km²)</source>
  <translation>Agua en ambas fechas (km²)</translation>
</message>
<message>
  <source>Give an image from during the flood (AFTER), and one of BEFORE, USUAL_WATER and OCCURRENCE.</source>
  <translation>Indique una imagen de la inundación (AFTER) y uno de BEFORE, USUAL_WATER u OCCURRENCE.</translation>
</message>
<message>
  <source>Match spectra to a library</source>
  <translation>Comparar espectros con una biblioteca</translation>
</message>
<message>
  <source>You need a reflectance cube and a spectral library, ENVI or CSV; one spectrum of each material is enough. You get a map of each pixel's best match, whatever its brightness, with 0 for no match; if you wish, the fit. For minerals, compare absorption features in a range such as 2000 to 2450 nm.</source>
  <translation>Necesita un cubo de reflectancia y una biblioteca espectral, ENVI o CSV; basta un espectro por material. Obtiene un mapa de la mejor coincidencia de cada píxel, sea cual sea su brillo, con 0 si no hay ninguna; si lo desea, el ajuste. Para minerales, compare los rasgos de absorción en un intervalo como el de 2000 a 2450 nm.</translation>
</message>
<message>
  <source>Spectral library</source>
  <translation>Biblioteca espectral</translation>
</message>
<message>
  <source>Spectral angle</source>
  <translation>Ángulo espectral</translation>
</message>
<message>
  <source>Absorption features (continuum removed)</source>
  <translation>Rasgos de absorción (sin el continuo)</translation>
</message>
<message>
  <source>Widest angle in degrees (if empty 10, for features 35)</source>
  <translation>Ángulo máximo en grados (vacío: 10; con rasgos, 35)</translation>
</message>
<message>
  <source>Lowest wavelength (nm)</source>
  <translation>Longitud de onda mínima (nm)</translation>
</message>
<message>
  <source>Highest wavelength (nm)</source>
  <translation>Longitud de onda máxima (nm)</translation>
</message>
<message>
  <source>Class column of the library's table</source>
  <translation>Columna de clase de la tabla de la biblioteca</translation>
</message>
<message>
  <source>Best match</source>
  <translation>Mejor coincidencia</translation>
</message>
<message>
  <source>Areas by class</source>
  <translation>Superficies por clase</translation>
</message>
<message>
  <source>Monitor water</source>
  <translation>Seguimiento del agua</translation>
</message>
<message>
  <source>What you need: images or water masks of one place on several dates, from any sensors. Dates are read from their metadata or their names, and tiles of one date are joined. Add polygons of your lakes for a series of each.
What you get: a map of how often each pixel was water (0 to 1) on the dates when it was seen, a table of the water's area by date with an estimate of what cloud hid, and a plot of it.</source>
  <translation>Qué necesita: imágenes o máscaras de agua de un lugar en varias fechas, de cualquier sensor. Las fechas se leen de sus metadatos o sus nombres, y las teselas de una fecha se unen. Añada polígonos de sus lagos para obtener una serie de cada uno.
Qué obtiene: un mapa de la frecuencia con que cada píxel fue agua (0 a 1) en las fechas en que se vio, una tabla de la superficie de agua por fecha con una estimación de lo que ocultaron las nubes, y su gráfico.</translation>
</message>
<message>
  <source>water,time series,frequency,occurrence,reservoir,drought</source>
  <translation>agua,serie temporal,frecuencia,ocurrencia,embalse,sequía</translation>
</message>
<message>
  <source>Imagery of each date</source>
  <translation>Imágenes de cada fecha</translation>
</message>
<message>
  <source>Lakes</source>
  <translation>Lagos</translation>
</message>
<message>
  <source>Field with the lakes' names</source>
  <translation>Campo con los nombres de los lagos</translation>
</message>
<message>
  <source>Water frequency</source>
  <translation>Frecuencia de agua</translation>
</message>
<message>
  <source>Water area by date</source>
  <translation>Superficie de agua por fecha</translation>
</message>
<message>
  <source>Water area by lake</source>
  <translation>Superficie de agua por lago</translation>
</message>
<message>
  <source>Dates observed</source>
  <translation>Fechas observadas</translation>
</message>
<message>
  <source>Open a satellite product</source>
  <translation>Abrir un producto de satélite</translation>
</message>
<message>
  <source>What you need: a Sentinel-2, Landsat or HLS product as you downloaded it: its archive, its metadata file or any one of its band files.
What you get: one layer with all its bands aligned, named and scaled to reflectance, and its cloud mask. It refers to the product's files, so keep those.</source>
  <translation>Qué necesita: un producto Sentinel-2, Landsat o HLS tal como lo descargó: su archivo comprimido, sus metadatos o cualquiera de sus bandas.
Qué obtiene: una capa con todas sus bandas alineadas, nombradas y escaladas a reflectancia, y su máscara de nubes. Remite a los archivos del producto: consérvelos.</translation>
</message>
<message>
  <source>sentinel,landsat,hls,safe,mtl,import,stack,bands</source>
  <translation>sentinel,landsat,hls,safe,mtl,importar,apilar,bandas</translation>
</message>
<message>
  <source>Archive, metadata file or band file</source>
  <translation>Archivo comprimido, de metadatos o de banda</translation>
</message>
<message>
  <source>Product</source>
  <translation>Producto</translation>
</message>
<message>
  <source>Sample a map</source>
  <translation>Muestrear un mapa</translation>
</message>
<message>
  <source>You need a class map, raster or polygons. You get random points in each class, as many as the margin of error needs. Write each point's true class in the field reference, then give the points to Assess accuracy for an honest accuracy and areas with confidence intervals.</source>
  <translation>Necesita un mapa de clases, ráster o de polígonos. Obtiene puntos aleatorios en cada clase, tantos como exija el margen de error. Escriba la clase verdadera de cada punto en el campo reference y pase los puntos a Evaluar la exactitud para obtener una exactitud honesta y superficies con intervalos de confianza.</translation>
</message>
<message>
  <source>accuracy,validation,stratified,random,sample,points</source>
  <translation>exactitud,validación,estratificado,aleatorio,muestra,puntos</translation>
</message>
<message>
  <source>Margin of error of the overall accuracy (± %)</source>
  <translation>Margen de error de la exactitud global (± %)</translation>
</message>
<message>
  <source>Expected accuracy (%)</source>
  <translation>Exactitud esperada (%)</translation>
</message>
<message>
  <source>Fewest points in a class</source>
  <translation>Mínimo de puntos por clase</translation>
</message>
<message>
  <source>Random seed</source>
  <translation>Semilla aleatoria</translation>
</message>
<message>
  <source>0 is a class, even if the map does not name it</source>
  <translation>0 es una clase, aunque el mapa no la nombre</translation>
</message>
<message>
  <source>Sample</source>
  <translation>Muestra</translation>
</message>
<message>
  <source>Train hyperspectral model</source>
  <translation>Entrenar modelo hiperespectral</translation>
</message>
<message>
  <source>Learns your classes from a hyperspectral or multispectral image and labelled points, polygons or pixels, or from an ENVI spectral library. Ten points a class are enough to start; spread them over the image. There is nothing to tune: how much spatial context helps is found by validation on held-out blocks, and the report gives that accuracy. Apply the model with Classify hyperspectral image.</source>
  <translation>Aprende sus clases de una imagen hiperespectral o multiespectral con puntos, polígonos o píxeles etiquetados, o de una biblioteca espectral ENVI. Bastan diez puntos por clase para empezar; repártalos por la imagen. No hay nada que ajustar: el contexto espacial útil se halla validando en bloques reservados, y el informe da esa exactitud. Aplique el modelo con Clasificar imagen hiperespectral.</translation>
</message>
<message>
  <source>Spectral library (instead of labels)</source>
  <translation>Biblioteca espectral (en lugar de etiquetas)</translation>
</message>
<message>
  <source>Depth (empty to choose it)</source>
  <translation>Profundidad (vacío: automática)</translation>
</message>
<message>
  <source>Width (empty to choose it)</source>
  <translation>Anchura (vacío: automática)</translation>
</message>
<message>
  <source>Give either labels or a spectral library, not both.</source>
  <translation>Indique etiquetas o una biblioteca espectral, no ambas.</translation>
</message>
<message>
  <source>Train a scene model</source>
  <translation>Entrenar un modelo de escenas</translation>
</message>
<message>
  <source>What you need: about ten examples of each of your classes: points or polygons on an image, or a folder with a subfolder of images for each class. On an image, one class is enough.
What you get: in seconds, a model file for Classify scenes, and a report of its accuracy on examples that were left out. It can map the image in the same run.</source>
  <translation>Qué necesita: unos diez ejemplos de cada clase: puntos o polígonos sobre una imagen, o una carpeta con una subcarpeta de imágenes por clase. Sobre una imagen basta una clase.
Qué obtiene: en segundos, un modelo para Clasificar escenas y un informe de su exactitud en ejemplos reservados. Puede cartografiar la imagen en la misma ejecución.</translation>
</message>
<message>
  <source>scene,train,few-shot,svm,fine-tune,jm-net,labels</source>
  <translation>escena,entrenar,pocos ejemplos,svm,ajuste fino,jm-net,etiquetas</translation>
</message>
<message>
  <source>Folder with a subfolder for each class (instead of imagery)</source>
  <translation>Carpeta con una subcarpeta por clase (en lugar de imagen)</translation>
</message>
<message>
  <source>Features and SVM (seconds)</source>
  <translation>Características y SVM (segundos)</translation>
</message>
<message>
  <source>Fine-tune (minutes)</source>
  <translation>Ajuste fino (minutos)</translation>
</message>
<message>
  <source>JM-Net from scratch (needs hundreds of examples)</source>
  <translation>JM-Net desde cero (requiere cientos de ejemplos)</translation>
</message>
<message>
  <source>Epochs of a network's training</source>
  <translation>Épocas de entrenamiento de una red</translation>
</message>
<message>
  <source>Give either imagery with labels (INPUT) or a folder of examples (FOLDER).</source>
  <translation>Indique una imagen con etiquetas (INPUT) o una carpeta de ejemplos (FOLDER).</translation>
</message>
<message>
  <source>Train a water model</source>
  <translation>Entrenar un modelo de agua</translation>
</message>
<message>
  <source>What you need: an image, and some points or polygons of water (1) and of land (0) where the bundled model goes wrong and where it is right. You need not label everything.
What you get: a model file for Extract water, a report on labels that were left out of training and on what changed elsewhere, and if you wish the new map. To see the map change as you click, use Raster &gt; RS Deep &gt; Teach.</source>
  <translation>Qué necesita: una imagen y algunos puntos o polígonos de agua (1) y de tierra (0), donde el modelo incluido falla y donde acierta. No hace falta etiquetarlo todo.
Qué obtiene: un modelo para Extraer agua, un informe sobre etiquetas excluidas del entrenamiento y sobre lo que cambió en el resto y, si lo desea, el nuevo mapa. Para ver cambiar el mapa con cada clic, use Ráster &gt; RS Deep &gt; Enseñar.</translation>
</message>
<message>
  <source>water,train,fine-tune,deep learning,labels</source>
  <translation>agua,entrenar,ajuste fino,aprendizaje profundo,etiquetas</translation>
</message>
<message>
  <source>Train the full ResNet-34 network (hours without a GPU)</source>
  <translation>Entrenar la red ResNet-34 completa (horas sin GPU)</translation>
</message>
<message>
  <source>Correct (seconds, and needs no torch)</source>
  <translation>Corregir (segundos, sin torch)</translation>
</message>
<message>
  <source>ImageNet weights for the full network (empty to fetch them)</source>
  <translation>Pesos de ImageNet para la red completa (vacío para descargarlos)</translation>
</message>
<message>
  <source>Classes that are water (comma-separated)</source>
  <translation>Clases que son agua (separadas por comas)</translation>
</message>
<message>
  <source>Training steps</source>
  <translation>Pasos de entrenamiento</translation>
</message>
<message>
  <source>Water IoU</source>
  <translation>IoU del agua</translation>
</message>
<message>
  <source>Changed outside the labels</source>
  <translation>Cambio fuera de las etiquetas</translation>
</message>
<message>
  <source>{name} gave no picture of the extent: check the connection, or save the layer as a GeoTIFF.</source>
  <translation>{name} no dio imagen de la extensión: revise la conexión o guarde la capa como GeoTIFF.</translation>
</message>
<message>
  <source>{name} is a basemap: give an extent (EXTENT) and a pixel size (RESOLUTION).</source>
  <translation>{name} es un mapa base: indique una extensión (EXTENT) y un tamaño de píxel (RESOLUTION).</translation>
</message>
<message>
  <source>That is {width} x {height} pixels of {name}: choose a smaller extent or larger pixels.</source>
  <translation>Son {width} x {height} píxeles de {name}: elija una extensión menor o píxeles mayores.</translation>
</message>
<message>
  <source>Choose a model to see its card.</source>
  <translation>Elija un modelo para ver su ficha.</translation>
</message>
<message>
  <source>Model</source>
  <translation>Modelo</translation>
</message>
<message>
  <source>The bundled model that suits the imagery will run</source>
  <translation>Se ejecutará el modelo incluido adecuado a la imagen</translation>
</message>
<message>
  <source>Resolution</source>
  <translation>Resolución</translation>
</message>
<message>
  <source>Scores</source>
  <translation>Puntuaciones</translation>
</message>
<message>
  <source>Licence</source>
  <translation>Licencia</translation>
</message>
<message>
  <source>In calibrated satellite imagery with a near infrared band. Turn it off if bright ground is taken for cloud.</source>
  <translation>En imágenes de satélite calibradas con una banda de infrarrojo cercano. Desactívelo si el suelo claro se toma por nubes.</translation>
</message>
<message>
  <source>Find cloud and its shadow</source>
  <translation>Buscar nubes y sus sombras</translation>
</message>
<message>
  <source>0 for clear ground and 1 for cloud, on any grid, or a product's SCL, QA_PIXEL or Fmask file.</source>
  <translation>0 para el suelo despejado y 1 para las nubes, en cualquier malla, o el archivo SCL, QA_PIXEL o Fmask de un producto.</translation>
</message>
<message>
  <source>Your own cloud mask</source>
  <translation>Su propia máscara de nubes</translation>
</message>
<message>
  <source>{name} has no file and {width} x {height} pixels: save the part that you need as a GeoTIFF.</source>
  <translation>{name} no tiene archivo y mide {width} x {height} píxeles: guarde como GeoTIFF la parte que necesite.</translation>
</message>
<message>
  <source>{name} gave no values: check the layers that it is made of, or save it as a GeoTIFF.</source>
  <translation>{name} no dio valores: revise las capas que lo componen o guárdelo como GeoTIFF.</translation>
</message>
<message>
  <source>{output} of {input}</source>
  <translation>{output} de {input}</translation>
</message>
<message>
  <source>points</source>
  <translation>puntos</translation>
</message>
<message>
  <source>lines</source>
  <translation>líneas</translation>
</message>
<message>
  <source>polygons</source>
  <translation>polígonos</translation>
</message>
<message>
  <source>Running models (onnxruntime)</source>
  <translation>Ejecutar modelos (onnxruntime)</translation>
</message>
<message>
  <source>Training classifiers (also onnx and scikit-learn)</source>
  <translation>Entrenar clasificadores (también onnx y scikit-learn)</translation>
</message>
<message>
  <source>Training networks (also torch, a download of up to 3 GB)</source>
  <translation>Entrenar redes (también torch, una descarga de hasta 3 GB)</translation>
</message>
<message>
  <source>Finding versions that suit this QGIS.</source>
  <translation>Buscando versiones adecuadas para este QGIS.</translation>
</message>
<message>
  <source>Installing {packages}.</source>
  <translation>Instalando {packages}.</translation>
</message>
<message>
  <source>The packages do not load in this QGIS, so they were removed again ({reason}).</source>
  <translation>Los paquetes no se cargan en este QGIS, así que se eliminaron ({reason}).</translation>
</message>
<message>
  <source>This Python has no pip: install your system's package python3-pip, then try again.</source>
  <translation>Este Python no tiene pip: instale el paquete python3-pip de su sistema y vuelva a intentarlo.</translation>
</message>
<message>
  <source>Nothing was installed: check the internet connection and the proxy, then try again ({reason}).</source>
  <translation>No se instaló nada: revise la conexión a internet y el proxy, y vuelva a intentarlo ({reason}).</translation>
</message>
<message>
  <source>Install</source>
  <translation>Instalar</translation>
</message>
<message>
  <source>{purpose} needs a download into your QGIS profile.</source>
  <translation>{purpose} requiere una descarga en su perfil de QGIS.</translation>
</message>
<message>
  <source>Cancel</source>
  <translation>Cancelar</translation>
</message>
<message>
  <source>Installing. You can go on working.</source>
  <translation>Instalando. Puede seguir trabajando.</translation>
</message>
<message>
  <source>Installed. The algorithms are in the Processing Toolbox.</source>
  <translation>Instalado. Los algoritmos están en la caja de herramientas de Procesos.</translation>
</message>
<message>
  <source>The Python {version} of QGIS was not found in {folder}: install the packages with pip yourself.</source>
  <translation>No se encontró el Python {version} de QGIS en {folder}: instale usted los paquetes con pip.</translation>
</message>
<message>
  <source>Nothing was installed: this system allows paths of {limit} characters, and {file} is longer. Start QGIS with --profiles-path and a short folder, then try again.</source>
  <translation>No se instaló nada: este sistema admite rutas de {limit} caracteres, y {file} es más larga. Inicie QGIS con --profiles-path y una carpeta de ruta corta, e inténtelo de nuevo.</translation>
</message>
<message>
  <source>Use a model trained in this project…</source>
  <translation>Usar un modelo entrenado en este proyecto…</translation>
</message>
<message>
  <source>Imagery</source>
  <translation>Imagen</translation>
</message>
<message>
  <source>More imagery to learn from</source>
  <translation>Más imágenes de las que aprender</translation>
</message>
<message>
  <source>Only to override how the imagery is read: bands, as in blue=1,green=2,red=3,nir=4 or vv=1,vh=2; units, as in scale=0.0001,offset=-0.1 or units=picture (or db, power, amplitude); and fill, as in nodata=-9999.</source>
  <translation>Solo para cambiar cómo se lee la imagen: bandas, como blue=1,green=2,red=3,nir=4 o vv=1,vh=2; unidades, como scale=0.0001,offset=-0.1 o units=picture (o db, power, amplitude); y relleno, como nodata=-9999.</translation>
</message>
<message>
  <source>Model (empty for the best bundled one)</source>
  <translation>Modelo (vacío: el mejor de los incluidos)</translation>
</message>
<message>
  <source>Bundled model</source>
  <translation>Modelo incluido</translation>
</message>
<message>
  <source>The best for the imagery</source>
  <translation>El mejor para la imagen</translation>
</message>
<message>
  <source>Extent</source>
  <translation>Extensión</translation>
</message>
<message>
  <source>Only inside these polygons</source>
  <translation>Solo dentro de estos polígonos</translation>
</message>
<message>
  <source>Pixel size in metres (for a basemap only)</source>
  <translation>Tamaño de píxel en metros (solo para un mapa base)</translation>
</message>
<message>
  <source>Labelled points or polygons</source>
  <translation>Puntos o polígonos etiquetados</translation>
</message>
<message>
  <source>Class field</source>
  <translation>Campo de clase</translation>
</message>
<message>
  <source>Label raster (instead of points or polygons)</source>
  <translation>Ráster de etiquetas (en lugar de puntos o polígonos)</translation>
</message>
<message>
  <source>Trained model</source>
  <translation>Modelo entrenado</translation>
</message>
<message>
  <source>HTML files</source>
  <translation>Archivos HTML</translation>
</message>
<message>
  <source>Report</source>
  <translation>Informe</translation>
</message>
<message>
  <source>All files</source>
  <translation>Todos los archivos</translation>
</message>
<message>
  <source>ONNX models</source>
  <translation>Modelos ONNX</translation>
</message>
<message>
  <source>To use only some bands, begin with their numbers, as in 1-60,72.</source>
  <translation>Para usar solo algunas bandas, empiece por sus números, como en 1-60,72.</translation>
</message>
<message>
  <source>Spectral libraries</source>
  <translation>Bibliotecas espectrales</translation>
</message>
<message>
  <source>The best in validation</source>
  <translation>El mejor en la validación</translation>
</message>
<message>
  <source>Use spatial context where it helps</source>
  <translation>Usar el contexto espacial donde ayude</translation>
</message>
<message>
  <source>Id for pixels unlike any class (empty for the likeliest class)</source>
  <translation>Identificador de los píxeles ajenos a toda clase (vacío para la clase más probable)</translation>
</message>
<message>
  <source>Smallest area to keep (m²)</source>
  <translation>Superficie mínima que conservar (m²)</translation>
</message>
<message>
  <source>Choose how to read it…</source>
  <translation>Elija cómo leerla…</translation>
</message>
<message>
  <source>Read it another way…</source>
  <translation>Leerla de otra forma…</translation>
</message>
<message>
  <source>This can be read in several ways that give different maps. Choose the one that looks right.</source>
  <translation>Se puede leer de varias formas que dan mapas distintos. Elija la que se vea bien.</translation>
</message>
<message>
  <source>No, each by itself</source>
  <translation>No, cada una por sí sola</translation>
</message>
<message>
  <source>With its nearest neighbours (a soft Cluster-SVM)</source>
  <translation>Con sus vecinas más próximas (un Cluster-SVM suave)</translation>
</message>
<message>
  <source>Judge like cells together</source>
  <translation>Juzgar juntas las celdas parecidas</translation>
</message>
<message>
  <source>Cell size in metres</source>
  <translation>Tamaño de celda en metros</translation>
</message>
<message>
  <source>The setting {name} must be a whole number.</source>
  <translation>El ajuste {name} debe ser un número entero.</translation>
</message>
<message>
  <source>Threads (0 for one a core)</source>
  <translation>Hilos (0: uno por núcleo)</translation>
</message>
<message>
  <source>Memory for a run (MB)</source>
  <translation>Memoria por ejecución (MB)</translation>
</message>
<message>
  <source>Device</source>
  <translation>Dispositivo</translation>
</message>
<message>
  <source>Teach</source>
  <translation>Enseñar</translation>
</message>
<message>
  <source>RS Deep: paint on the imagery, and see the map at once</source>
  <translation>RS Deep: pinte sobre la imagen y vea el mapa al instante</translation>
</message>
<message>
  <source>The keys 1 to 9 choose a class.</source>
  <translation>Las teclas 1 a 9 eligen una clase.</translation>
</message>
<message>
  <source>Name of a new class</source>
  <translation>Nombre de una clase nueva</translation>
</message>
<message>
  <source>Add the class</source>
  <translation>Añadir la clase</translation>
</message>
<message>
  <source>Remove the chosen class and its strokes</source>
  <translation>Quitar la clase elegida y sus trazos</translation>
</message>
<message>
  <source>Paint</source>
  <translation>Pintar</translation>
</message>
<message>
  <source>Check points</source>
  <translation>Comprobar puntos</translation>
</message>
<message>
  <source>Click or drag on the map. The right button erases, and the middle one pans.</source>
  <translation>Haga clic o arrastre sobre el mapa. El botón derecho borra y el central desplaza.</translation>
</message>
<message>
  <source>Undo</source>
  <translation>Deshacer</translation>
</message>
<message>
  <source>Show where it is least sure</source>
  <translation>Mostrar dónde duda más</translation>
</message>
<message>
  <source>Save the view as imagery</source>
  <translation>Guardar la vista como imagen</translation>
</message>
<message>
  <source>Map everything…</source>
  <translation>Cartografiar todo…</translation>
</message>
<message>
  <source>Save model…</source>
  <translation>Guardar modelo…</translation>
</message>
<message>
  <source>Advanced</source>
  <translation>Avanzado</translation>
</message>
<message>
  <source>Brush</source>
  <translation>Pincel</translation>
</message>
<message>
  <source>Opacity</source>
  <translation>Opacidad</translation>
</message>
<message>
  <source>My own classes</source>
  <translation>Mis propias clases</translation>
</message>
<message>
  <source>Add two or more classes, and paint a little of each.</source>
  <translation>Añada dos o más clases y pinte un poco de cada una.</translation>
</message>
<message>
  <source>Correct the water map</source>
  <translation>Corregir el mapa de agua</translation>
</message>
<message>
  <source>Choose Water or Land, and click where the map is wrong.</source>
  <translation>Elija Agua o Tierra y haga clic donde el mapa falla.</translation>
</message>
<message>
  <source>Land</source>
  <translation>Tierra</translation>
</message>
<message>
  <source>Find more like this</source>
  <translation>Buscar más como esto</translation>
</message>
<message>
  <source>Click on an example of what you are looking for.</source>
  <translation>Haga clic en un ejemplo de lo que busca.</translation>
</message>
<message>
  <source>Example</source>
  <translation>Ejemplo</translation>
</message>
<message>
  <source>Give each class a name of its own.</source>
  <translation>Dé a cada clase un nombre propio.</translation>
</message>
<message>
  <source>Finish editing {name} first.</source>
  <translation>Termine primero de editar {name}.</translation>
</message>
<message>
  <source>Labels</source>
  <translation>Etiquetas</translation>
</message>
<message>
  <source>The imagery is not in view.</source>
  <translation>La imagen no está a la vista.</translation>
</message>
<message>
  <source>Add imagery to the project.</source>
  <translation>Añada una imagen al proyecto.</translation>
</message>
<message>
  <source>This layer has no file. Zoom to the place, and save the view to teach on.</source>
  <translation>Esta capa no tiene archivo. Acérquese al lugar y guarde la vista para enseñar sobre ella.</translation>
</message>
<message>
  <source>Paint where the map is wrong.</source>
  <translation>Pinte donde el mapa falla.</translation>
</message>
<message>
  <source>This preview is rough: zoom in for a true one.</source>
  <translation>Esta vista previa es aproximada: acérquese para ver una fiel.</translation>
</message>
<message>
  <source>Save as</source>
  <translation>Guardar como</translation>
</message>
<message>
  <source>Saved {file}.</source>
  <translation>Se guardó {file}.</translation>
</message>
<message>
  <source>A class that the map lacks</source>
  <translation>Una clase que el mapa no tiene</translation>
</message>
<message>
  <source>Back</source>
  <translation>Atrás</translation>
</message>
<message>
  <source>Next</source>
  <translation>Siguiente</translation>
</message>
<message>
  <source>Run Sample a map, and choose its points here.</source>
  <translation>Ejecute Muestrear un mapa y elija aquí sus puntos.</translation>
</message>
<message>
  <source>Point {number} of {count}; {left} still have no class. Press the key of what you see there.</source>
  <translation>Punto {number} de {count}; {left} aún no tienen clase. Pulse la tecla de lo que ve allí.</translation>
</message>
<message>
  <source>Give either a layer of labels (LABELS) or a label raster (LABELS_RASTER).</source>
  <translation>Indique una capa de etiquetas (LABELS) o un ráster de etiquetas (LABELS_RASTER).</translation>
</message>
<message>
  <source>Choose the field that holds the labels' classes (FIELD).</source>
  <translation>Elija el campo con las clases de las etiquetas (FIELD).</translation>
</message>
<message>
  <source>The layer {layer} cannot be opened.</source>
  <translation>No se puede abrir la capa {layer}.</translation>
</message>
<message>
  <source>Elevation in metres (rules out water on slopes)</source>
  <translation>Elevación en metros (descarta agua en laderas)</translation>
</message>
<message>
  <source>Steepest slope with water (degrees)</source>
  <translation>Pendiente máxima con agua (grados)</translation>
</message>
<message>
  <source>If you give the polygons and skip this, it is written beside the main result.</source>
  <translation>Si indica los polígonos y omite esta salida, se escribe junto al resultado principal.</translation>
</message>
<message>
  <source>{file} is too large to be a product's metadata.</source>
  <translation>{file} es demasiado grande para ser los metadatos de un producto.</translation>
</message>
<message>
  <source>{name} has {width} x {height} pixels; the limits are {side} a side and {pixels} in all.</source>
  <translation>{name} tiene {width} x {height} píxeles; los límites son {side} por lado y {pixels} en total.</translation>
</message>
<message>
  <source>{name} has {count} bands; the limit is {limit}.</source>
  <translation>{name} tiene {count} bandas; el límite es {limit}.</translation>
</message>
<message>
  <source>{name} is stored in blocks of {size} MB, too large for this run's memory: save it as a tiled GeoTIFF, or set the memory (RSDEEP_MEMORY_MB) to {needed} MB.</source>
  <translation>{name} se almacena en bloques de {size} MB, demasiado grandes para la memoria de esta ejecución: guárdelo como GeoTIFF en teselas, o ajuste la memoria (RSDEEP_MEMORY_MB) a {needed} MB.</translation>
</message>
<message>
  <source>it is shorter than its header says</source>
  <translation>es más corto de lo que indica su cabecera</translation>
</message>
<message>
  <source>Opened the product {name} from {count} files.</source>
  <translation>Se abrió el producto {name} a partir de {count} archivos.</translation>
</message>
<message>
  <source>The mask {file} covers other ground than the bands, so it is not used.</source>
  <translation>La máscara {file} cubre otro terreno que las bandas, así que no se usa.</translation>
</message>
<message>
  <source>{name} cannot be opened as a raster: {reason}.</source>
  <translation>No se puede abrir {name} como ráster: {reason}.</translation>
</message>
<message>
  <source>{name} holds several rasters: add the one you mean as a layer.</source>
  <translation>{name} contiene varios rásteres: añada como capa el que desee.</translation>
</message>
<message>
  <source>{name} holds complex numbers: make calibrated backscatter of it first.</source>
  <translation>{name} contiene números complejos: conviértalo antes en retrodispersión calibrada.</translation>
</message>
<message>
  <source>The coordinates of {name}, such as {x:.7g}, {y:.7g}, do not fit its CRS, {crs}: set the CRS in which they were measured on the layer, or assign it to the file.</source>
  <translation>Las coordenadas de {name}, como {x:.7g}, {y:.7g}, no corresponden a su SRC, {crs}: establezca en la capa el SRC en que se midieron, o asígnelo al archivo.</translation>
</message>
<message>
  <source>{name} holds {count} scenes: choose a band file of the one you mean.</source>
  <translation>{name} contiene {count} escenas: elija un archivo de banda de la que desee.</translation>
</message>
<message>
  <source>{name} is not calibrated backscatter: calibrate and terrain-correct it to sigma0 or gamma0 first (in SNAP, or order an RTC product).</source>
  <translation>{name} no es retrodispersión calibrada: calíbrelo y corríjalo del terreno a sigma0 o gamma0 (en SNAP, o pida un producto RTC).</translation>
</message>
<message>
  <source>{name} is stored in very large blocks, so it is first copied to the temporary folder.</source>
  <translation>{name} se almacena en bloques muy grandes, por lo que primero se copia a la carpeta temporal.</translation>
</message>
<message>
  <source>The band files of {name} do not cover the same ground: {file} differs.</source>
  <translation>Los archivos de banda de {name} no cubren el mismo terreno: {file} difiere.</translation>
</message>
<message>
  <source>{name} cannot be laid over the other raster: their sizes differ and one has no georeference.</source>
  <translation>No se puede superponer {name} al otro ráster: sus tamaños difieren y uno no está georreferenciado.</translation>
</message>
<message>
  <source>{name} can be read in two ways that give different maps. If it holds {first}, set BANDS to {first_text}. If it holds {second}, set BANDS to {second_text}.</source>
  <translation>{name} se puede leer de dos formas que dan mapas distintos. Si contiene {first}, ponga BANDS a {first_text}. Si contiene {second}, ponga BANDS a {second_text}.</translation>
</message>
<message>
  <source>none could be told</source>
  <translation>no se reconoció ninguna</translation>
</message>
<message>
  <source>the file's scale</source>
  <translation>la escala del archivo</translation>
</message>
<message>
  <source>the file's scale and the values</source>
  <translation>la escala del archivo y los valores</translation>
</message>
<message>
  <source>the name and the values</source>
  <translation>el nombre y los valores</translation>
</message>
<message>
  <source>the values</source>
  <translation>los valores</translation>
</message>
<message>
  <source>BANDS is not understood at '{text}': give each of {roles} once, as in red=1,green=2,blue=3, and if need be scale, offset, nodata and units ({units}).</source>
  <translation>No se entiende BANDS en '{text}': indique una vez cada una de {roles}, como red=1,green=2,blue=3, y si hace falta scale, offset, nodata y units ({units}).</translation>
</message>
<message>
  <source>The bands of {name} are on different scales: band {low} reaches {small:.3g} and band {high} {large:.5g}. Bring them to one scale first.</source>
  <translation>Las bandas de {name} están en escalas distintas: la banda {low} llega a {small:.3g} y la banda {high} a {large:.5g}. Llévelas antes a una misma escala.</translation>
</message>
<message>
  <source>{name} looks like a picture of radar. Give the backscatter itself, in dB or as power, or if it is an optical picture, set BANDS to "{text}".</source>
  <translation>{name} parece una representación en color de radar. Indique la retrodispersión misma, en dB o como potencia, o, si es una imagen óptica, ponga en BANDS "{text}".</translation>
</message>
<message>
  <source>{name} has several bands for {role} ({numbers}), as a stack of dates does: number those that you mean in BANDS, as in {example}.</source>
  <translation>{name} tiene varias bandas para {role} ({numbers}), como una pila de fechas: numere en BANDS las que desea, como en {example}.</translation>
</message>
<message>
  <source>band {number} is empty</source>
  <translation>la banda {number} está vacía</translation>
</message>
<message>
  <source>The bands of {name} ({found}) are not what this needs, which is imagery with {needed}.</source>
  <translation>Las bandas de {name} ({found}) no son lo que se necesita, que es una imagen con {needed}.</translation>
</message>
<message>
  <source>{name} has {count} bands ({found}), and this needs {needed}: if the file holds them, number them in BANDS, as in {example}.</source>
  <translation>{name} tiene {count} bandas ({found}), y se necesitan {needed}: si el archivo las contiene, numérelas en BANDS, como en {example}.</translation>
</message>
<message>
  <source>{what}, from {evidence}</source>
  <translation>{what}, según {evidence}</translation>
</message>
<message>
  <source>Units</source>
  <translation>Unidades</translation>
</message>
<message>
  <source>Fill</source>
  <translation>Relleno</translation>
</message>
<message>
  <source>the mask in band {number}</source>
  <translation>la máscara de la banda {number}</translation>
</message>
<message>
  <source>the file's mask</source>
  <translation>la máscara del archivo</translation>
</message>
<message>
  <source>0 in any band</source>
  <translation>0 en cualquier banda</translation>
</message>
<message>
  <source>a black frame</source>
  <translation>un marco negro</translation>
</message>
<message>
  <source>{value:g} in every band</source>
  <translation>{value:g} en todas las bandas</translation>
</message>
<message>
  <source>{value:g} over whole squares</source>
  <translation>{value:g} en cuadrados enteros</translation>
</message>
<message>
  <source>none seen</source>
  <translation>no se vio ninguno</translation>
</message>
<message>
  <source>{name} has no band {number} of measurements.</source>
  <translation>{name} no tiene una banda {number} de mediciones.</translation>
</message>
<message>
  <source>the bands' names</source>
  <translation>los nombres de las bandas</translation>
</message>
<message>
  <source>the colour tags</source>
  <translation>las etiquetas de color</translation>
</message>
<message>
  <source>the bands' wavelengths</source>
  <translation>las longitudes de onda de las bandas</translation>
</message>
<message>
  <source>the file's name</source>
  <translation>el nombre del archivo</translation>
</message>
<message>
  <source>the bands' names and values</source>
  <translation>los nombres y los valores de las bandas</translation>
</message>
<message>
  <source>the order and the values</source>
  <translation>el orden y los valores</translation>
</message>
<message>
  <source>A part of {name} seems to have Sentinel-2's offset of 1000 and the rest not: map the scenes of this mosaic one by one or, if it has no such seam, set BANDS to "{text}".</source>
  <translation>Una parte de {name} parece tener el desplazamiento de 1000 de Sentinel-2 y el resto no: procese una a una las escenas de este mosaico o, si no tiene tal costura, ponga BANDS a "{text}".</translation>
</message>
<message>
  <source>{name} has no valid pixel: all of it is nodata or fill.</source>
  <translation>{name} no tiene ningún píxel válido: todo es sin datos o relleno.</translation>
</message>
<message>
  <source>reflectance</source>
  <translation>reflectancia</translation>
</message>
<message>
  <source>uncalibrated brightness</source>
  <translation>brillo sin calibrar</translation>
</message>
<message>
  <source>power</source>
  <translation>potencia</translation>
</message>
<message>
  <source>amplitude</source>
  <translation>amplitud</translation>
</message>
<message>
  <source>{units}, scaled band by band</source>
  <translation>{units}, con escala propia en cada banda</translation>
</message>
<message>
  <source>the air's absorption, as in radiance</source>
  <translation>la absorción del aire, como en la radiancia</translation>
</message>
<message>
  <source>your settings</source>
  <translation>sus ajustes</translation>
</message>
<message>
  <source>the file</source>
  <translation>el archivo</translation>
</message>
<message>
  <source>the units</source>
  <translation>las unidades</translation>
</message>
<message>
  <source>The values of {name}, from {low:.4g} to {high:.4g}, cannot be {units}: no scene looks like that. Give the right scale and offset in BANDS, or leave them out to have them found.</source>
  <translation>Los valores de {name}, de {low:.4g} a {high:.4g}, no pueden ser {units}: ninguna escena es así. Indique en BANDS la escala y el desplazamiento correctos, u omítalos para que se averigüen.</translation>
</message>
<message>
  <source>Average accuracy</source>
  <translation>Exactitud media</translation>
</message>
<message>
  <source>User's accuracy is how much of what the map calls a class really is that class. Producer's accuracy is how much of a class the map finds. In the matrix below, blue counts are right and orange ones are mistakes.</source>
  <translation>La exactitud del usuario es cuánto de lo que el mapa asigna a una clase lo es realmente. La del productor es cuánto de una clase encuentra el mapa. En la matriz, los recuentos azules son aciertos y los naranjas, errores.</translation>
</message>
<message>
  <source>Reference</source>
  <translation>Referencia</translation>
</message>
<message>
  <source>Mapped as</source>
  <translation>Clasificado como</translation>
</message>
<message>
  <source>That would be more than {limit} cells: choose larger ones, or a part at a time in EXTENT.</source>
  <translation>Serían más de {limit} celdas: elija celdas mayores, o una parte cada vez en EXTENT.</translation>
</message>
<message>
  <source>A cell has {width} x {height} pixels.</source>
  <translation>Una celda tiene {width} x {height} píxeles.</translation>
</message>
<message>
  <source>uncertain</source>
  <translation>incierto</translation>
</message>
<message>
  <source>There is nothing to classify: {name} has no data there.</source>
  <translation>No hay nada que clasificar: {name} no tiene datos ahí.</translation>
</message>
<message>
  <source>{name} has pixels of {found:.3g} m, and the model {model} needs {limit:.3g} m or finer.</source>
  <translation>{name} tiene píxeles de {found:.3g} m, y el modelo {model} necesita {limit:.3g} m o menos.</translation>
</message>
<message>
  <source>{folder} must hold a subfolder of images for each class.</source>
  <translation>{folder} debe contener una subcarpeta de imágenes por clase.</translation>
</message>
<message>
  <source>{folder} holds the parts of a data set ({parts}), not classes: give the part to train on.</source>
  <translation>{folder} contiene las partes de un conjunto de datos ({parts}), no clases: indique la parte con la que entrenar.</translation>
</message>
<message>
  <source>There is one class, so {name} is learned against the rest of the image.</source>
  <translation>Hay una sola clase, así que {name} se aprende frente al resto de la imagen.</translation>
</message>
<message>
  <source>An example lies on nodata.</source>
  <translation>Un ejemplo cae en una zona sin datos.</translation>
</message>
<message>
  <source>Passed over: {reason}</source>
  <translation>Omitido: {reason}</translation>
</message>
<message>
  <source>Examples of at least two classes are needed, and {count} was found.</source>
  <translation>Se necesitan ejemplos de al menos dos clases, y se encontró {count}.</translation>
</message>
<message>
  <source>Examples: {counts}.</source>
  <translation>Ejemplos: {counts}.</translation>
</message>
<message>
  <source>The class {name} has only {count} examples: ten are better.</source>
  <translation>La clase {name} solo tiene {count} ejemplos: mejor diez.</translation>
</message>
<message>
  <source>{count} of the examples are used, drawn evenly from the classes.</source>
  <translation>Se usan {count} de los ejemplos, tomados por igual de las clases.</translation>
</message>
<message>
  <source>Passed over, since they are not images: {files}.</source>
  <translation>Omitidos por no ser imágenes: {files}.</translation>
</message>
<message>
  <source>There is no image in the folder {folder}.</source>
  <translation>No hay ninguna imagen en la carpeta {folder}.</translation>
</message>
<message>
  <source>{name} has another resolution than the first image.</source>
  <translation>{name} tiene otra resolución que la primera imagen.</translation>
</message>
<message>
  <source>The model {file} has no classes.</source>
  <translation>El modelo {file} no tiene clases.</translation>
</message>
<message>
  <source>None of the examples in {examples} lies on the data of {name}.</source>
  <translation>Ningún ejemplo de {examples} cae sobre los datos de {name}.</translation>
</message>
<message>
  <source>A map needs imagery: give INPUT and labels, or leave MAP empty.</source>
  <translation>Un mapa necesita una imagen: indique INPUT y etiquetas, o deje MAP vacío.</translation>
</message>
<message>
  <source>Trained on {count} examples.</source>
  <translation>Entrenado con {count} ejemplos.</translation>
</message>
<message>
  <source>Scene model {name}</source>
  <translation>Modelo de escenas {name}</translation>
</message>
<message>
  <source>The figures come from five-fold cross-validation on blocks in space, or on runs of files.</source>
  <translation>Las cifras proceden de una validación cruzada de cinco pliegues sobre bloques espaciales o sobre series de archivos.</translation>
</message>
<message>
  <source>The figures come from a block of the examples that the network never saw.</source>
  <translation>Las cifras proceden de un bloque de ejemplos que la red nunca vio.</translation>
</message>
<message>
  <source>The examples of {name} are cells that you did not mark, less those that look like yours, so the map is less accurate than these figures.</source>
  <translation>Los ejemplos de {name} son celdas que usted no marcó, salvo las que se parecen a las suyas, así que el mapa es menos exacto que estas cifras.</translation>
</message>
<message>
  <source>Too few examples to test: {classes}.</source>
  <translation>Muy pocos ejemplos para evaluar: {classes}.</translation>
</message>
<message>
  <source>Training on {device}.</source>
  <translation>Entrenando en {device}.</translation>
</message>
<message>
  <source>{name} is not readable text: save it as UTF-8.</source>
  <translation>{name} no es texto legible: guárdelo como UTF-8.</translation>
</message>
<message>
  <source>End {file} with .vrt or .tif.</source>
  <translation>Termine {file} en .vrt o .tif.</translation>
</message>
<message>
  <source>{name} is no product whose bands RS Deep knows.</source>
  <translation>{name} no es un producto cuyas bandas conozca RS Deep.</translation>
</message>
<message>
  <source>Dry</source>
  <translation>Seco</translation>
</message>
<message>
  <source>Water on both dates</source>
  <translation>Agua en ambas fechas</translation>
</message>
<message>
  <source>Flooded</source>
  <translation>Inundado</translation>
</message>
<message>
  <source>Receded</source>
  <translation>Agua retirada</translation>
</message>
<message>
  <source>Not observed</source>
  <translation>No observado</translation>
</message>
<message>
  <source>{after}, compared with {before}</source>
  <translation>{after}, comparada con {before}</translation>
</message>
<message>
  <source>Both dates have radar: where its backscatter stayed the same, nothing has changed.</source>
  <translation>Ambas fechas tienen radar: donde la retrodispersión no varió, nada ha cambiado.</translation>
</message>
<message>
  <source>All labels lie on nodata.</source>
  <translation>Todas las etiquetas caen en píxeles sin datos.</translation>
</message>
<message>
  <source>25 % flooded or more</source>
  <translation>25 % inundado o más</translation>
</message>
<message>
  <source>10 to 25 % flooded</source>
  <translation>Del 10 al 25 % inundado</translation>
</message>
<message>
  <source>1 to 10 % flooded</source>
  <translation>Del 1 al 10 % inundado</translation>
</message>
<message>
  <source>Under 1 % flooded</source>
  <translation>Menos del 1 % inundado</translation>
</message>
<message>
  <source>No flood seen</source>
  <translation>Sin inundación observada</translation>
</message>
<message>
  <source>Mostly not observed</source>
  <translation>En su mayoría no observado</translation>
</message>
<message>
  <source>Water: {water:.4f} km².</source>
  <translation>Agua: {water:.4f} km².</translation>
</message>
<message>
  <source>Areas by district need a layer of districts (DISTRICTS).</source>
  <translation>Las superficies por distrito necesitan una capa de distritos (DISTRICTS).</translation>
</message>
<message>
  <source>The image given as before is dated later than the one given as after.</source>
  <translation>La imagen dada como anterior tiene fecha posterior a la otra.</translation>
</message>
<message>
  <source>Flooded: {flooded:.4f} km². Receded: {receded:.4f} km².</source>
  <translation>Inundado: {flooded:.4f} km². Agua retirada: {receded:.4f} km².</translation>
</message>
<message>
  <source>Give from 1 to {limit} images.</source>
  <translation>Indique de 1 a {limit} imágenes.</translation>
</message>
<message>
  <source>The ImageNet weights of {name} could not be fetched ({reason}), so the network starts from random ones and needs far more labels. To start from them offline, give their file in WEIGHTS.</source>
  <translation>No se pudieron descargar los pesos de ImageNet de {name} ({reason}), así que la red parte de pesos aleatorios y necesita muchas más etiquetas. Para usarlos sin conexión, indique su archivo en WEIGHTS.</translation>
</message>
<message>
  <source>{file} is not a whole .safetensors file of ResNet-34's weights.</source>
  <translation>{file} no es un archivo .safetensors completo con los pesos de ResNet-34.</translation>
</message>
<message>
  <source>Fetching the ImageNet weights (87 MB) from {address}.</source>
  <translation>Descargando los pesos de ImageNet (87 MB) de {address}.</translation>
</message>
<message>
  <source>A depth raster needs an elevation model (DEM).</source>
  <translation>Un ráster de profundidad necesita un modelo de elevaciones (DEM).</translation>
</message>
<message>
  <source>A layer of affected features needs layers of assets (ASSETS).</source>
  <translation>Una capa de objetos afectados necesita capas de bienes (ASSETS).</translation>
</message>
<message>
  <source>Flooded: {flooded:.4f} km². Observed: {share:.1f} % of the area.</source>
  <translation>Inundado: {flooded:.4f} km². Observado: {share:.1f} % de la zona.</translation>
</message>
<message>
  <source>No feature of {name} lies on the map.</source>
  <translation>Ningún objeto de {name} está en el mapa.</translation>
</message>
<message>
  <source>Flood brief</source>
  <translation>Informe de inundación</translation>
</message>
<message>
  <source>Districts, by people affected</source>
  <translation>Distritos, por personas afectadas</translation>
</message>
<message>
  <source>Districts, by flooded area</source>
  <translation>Distritos, por superficie inundada</translation>
</message>
<message>
  <source>Other districts: {count}. Flooded among them: {flooded}, with {area} km² in all.</source>
  <translation>Otros distritos: {count}. Inundados entre ellos: {flooded}, con {area} km² en total.</translation>
</message>
<message>
  <source>Under water</source>
  <translation>Bajo el agua</translation>
</message>
<message>
  <source>Layer</source>
  <translation>Capa</translation>
</message>
<message>
  <source>On the map</source>
  <translation>En el mapa</translation>
</message>
<message>
  <source>Affected</source>
  <translation>Afectados</translation>
</message>
<message>
  <source>Limits of the method</source>
  <translation>Límites del método</translation>
</message>
<message>
  <source>km² flooded</source>
  <translation>km² inundados</translation>
</message>
<message>
  <source>people affected</source>
  <translation>personas afectadas</translation>
</message>
<message>
  <source>features affected</source>
  <translation>objetos afectados</translation>
</message>
<message>
  <source>km of lines flooded</source>
  <translation>km inundados</translation>
</message>
<message>
  <source>m median depth</source>
  <translation>m de prof. mediana</translation>
</message>
<message>
  <source>of the area observed</source>
  <translation>de la zona observado</translation>
</message>
<message>
  <source>Of its area</source>
  <translation>De su área</translation>
</message>
<message>
  <source>People</source>
  <translation>Personas</translation>
</message>
<message>
  <source>District</source>
  <translation>Distrito</translation>
</message>
<message>
  <source>Observed</source>
  <translation>Observado</translation>
</message>
<message>
  <source>Less than half was observed of these districts, so they may be worse hit: {names}.</source>
  <translation>Se observó menos de la mitad de estos distritos, por lo que pueden estar más afectados: {names}.</translation>
</message>
<message>
  <source>Sources</source>
  <translation>Fuentes</translation>
</message>
<message>
  <source>Before</source>
  <translation>Antes</translation>
</message>
<message>
  <source>After</source>
  <translation>Después</translation>
</message>
<message>
  <source>Date</source>
  <translation>Fecha</translation>
</message>
<message>
  <source>Sensor</source>
  <translation>Sensor</translation>
</message>
<message>
  <source>Share</source>
  <translation>Parte</translation>
</message>
<message>
  <source>Water on both dates: {water} km². Receded: {receded} km². Not observed: {unseen} km².</source>
  <translation>Agua en ambas fechas: {water} km². Agua retirada: {receded} km². No observado: {unseen} km².</translation>
</message>
<message>
  <source>{count} people live on the ground that was not observed.</source>
  <translation>{count} personas viven en el terreno no observado.</translation>
</message>
<message>
  <source>A tenth of the flood is deeper than {depth:.1f} m.</source>
  <translation>Una décima parte de la inundación supera los {depth:.1f} m de profundidad.</translation>
</message>
<message>
  <source>The map does not record its dates or sensors.</source>
  <translation>El mapa no registra sus fechas ni sus sensores.</translation>
</message>
<message>
  <source>The map shows one moment, not the flood's peak, and was not checked on the ground. It misses water under trees, between buildings, and narrower than its pixels of {size:.3g} m. The figures are of flooded ground that was observed, without the usual water.</source>
  <translation>El mapa muestra un momento, no el pico de la inundación, y no se comprobó sobre el terreno. Omite el agua bajo árboles, entre edificios y más estrecha que sus píxeles de {size:.3g} m. Las cifras son del terreno inundado que se observó, sin el agua habitual.</translation>
</message>
<message>
  <source>Thin cloud and shadow can hide water or pass for it.</source>
  <translation>Las nubes finas y las sombras pueden ocultar agua o parecerlo.</translation>
</message>
<message>
  <source>Radar misses water in wind, and can take sand or wet fields for water.</source>
  <translation>El radar omite el agua con viento y puede tomar por agua la arena o los campos húmedos.</translation>
</message>
<message>
  <source>Seasonal water that the map of usual water lacks counts as flooded.</source>
  <translation>El agua estacional que falta en el mapa del agua habitual cuenta como inundación.</translation>
</message>
<message>
  <source>People are taken to live evenly within each cell of the population raster.</source>
  <translation>Se supone que la población se reparte por igual en cada celda del ráster.</translation>
</message>
<message>
  <source>A feature is affected when any of it is flooded, even a bridge above the water.</source>
  <translation>Un objeto está afectado si alguna parte se inunda, incluso un puente sobre el agua.</translation>
</message>
<message>
  <source>Depth comes from the heights along the shore, and is no better than the DEM.</source>
  <translation>La profundidad procede de las alturas de la orilla y no es mejor que el MDE.</translation>
</message>
<message>
  <source>Water before</source>
  <translation>Agua antes</translation>
</message>
<message>
  <source>Water after</source>
  <translation>Agua después</translation>
</message>
<message>
  <source>{name} is a map of water on one date: compare it with another in Map a flood first.</source>
  <translation>{name} es un mapa de agua de una sola fecha: compárelo antes con otro en Cartografiar una inundación.</translation>
</message>
<message>
  <source>The map shows no flooded ground.</source>
  <translation>El mapa no muestra terreno inundado.</translation>
</message>
<message>
  <source>{share} of the flood has no depth: the DEM has no heights there, or no shore was seen.</source>
  <translation>El {share} de la inundación no tiene profundidad: el MDE no tiene alturas allí o no se vio ninguna orilla.</translation>
</message>
<message>
  <source>{share} of the flood lies beyond the population raster: its people are not counted.</source>
  <translation>El {share} de la inundación queda fuera del ráster de población: sus habitantes no se cuentan.</translation>
</message>
<message>
  <source>{name} has no CRS, so no area can be measured.</source>
  <translation>{name} no tiene SRC, así que no se puede medir ninguna superficie.</translation>
</message>
<message>
  <source>{name} is no flood map: give the result of Map a flood, one band of 0, 1, 2, 3 and 255.</source>
  <translation>{name} no es un mapa de inundación: indique el resultado de Cartografiar una inundación, una banda con 0, 1, 2, 3 y 255.</translation>
</message>
<message>
  <source>{name} must be one band of people per pixel that has a CRS and overlaps the flood map.</source>
  <translation>{name} debe ser una banda de personas por píxel, con SRC, que se solape con el mapa de inundación.</translation>
</message>
<message>
  <source>A shapefile cannot hold points, lines and polygons together: end {file} with .gpkg.</source>
  <translation>Un shapefile no puede contener a la vez puntos, líneas y polígonos: termine {file} en .gpkg.</translation>
</message>
<message>
  <source>{name} does not overlap the other imagery, and lies too far from {first} to share a map with it.</source>
  <translation>{name} no se solapa con las demás imágenes y está demasiado lejos de {first} para compartir un mapa.</translation>
</message>
<message>
  <source>{name} does not overlap the other imagery.</source>
  <translation>{name} no se solapa con la otra imagen.</translation>
</message>
<message>
  <source>{name} is read as a water mask: 1 is water, 0 is land.</source>
  <translation>{name} se lee como máscara de agua: 1 es agua, 0 es tierra.</translation>
</message>
<message>
  <source>A mask must hold only 0, 1 and 255. Water occurrence goes in OCCURRENCE of Map a flood.</source>
  <translation>Una máscara solo puede contener 0, 1 y 255. La ocurrencia de agua va en OCCURRENCE de Cartografiar una inundación.</translation>
</message>
<message>
  <source>{name} is no water mask: it has values besides 0, 1 and 255.</source>
  <translation>{name} no es una máscara de agua: tiene valores distintos de 0, 1 y 255.</translation>
</message>
<message>
  <source>The threshold of occurrence must be above 0 and at most 100.</source>
  <translation>El umbral de ocurrencia debe ser mayor que 0 y como máximo 100.</translation>
</message>
<message>
  <source>{name} is read as occurrence from 0 to {most}: from {least:g} % on, a pixel is usual water.</source>
  <translation>{name} se lee como ocurrencia de 0 a {most}: a partir del {least:g} %, un píxel es agua habitual.</translation>
</message>
<message>
  <source>{name} is no occurrence raster: it must be one band of values from 0 to 100.</source>
  <translation>{name} no es un ráster de ocurrencia: debe ser una banda con valores de 0 a 100.</translation>
</message>
<message>
  <source>{name} has no polygons.</source>
  <translation>{name} no tiene polígonos.</translation>
</message>
<message>
  <source>No polygon of {name} lies on the imagery, so all water there counts as flooded.</source>
  <translation>Ningún polígono de {name} está sobre la imagen, así que toda el agua cuenta como inundación.</translation>
</message>
<message>
  <source>Corrected from {model}.</source>
  <translation>Corregido a partir de {model}.</translation>
</message>
<message>
  <source>Trained from {model}.</source>
  <translation>Entrenado a partir de {model}.</translation>
</message>
<message>
  <source>The ResNet-34 MSSResNet.</source>
  <translation>La MSSResNet con ResNet-34.</translation>
</message>
<message>
  <source>{problem} It is left out.</source>
  <translation>{problem} Se omite.</translation>
</message>
<message>
  <source>A table by lake needs a layer of lakes (LAKES).</source>
  <translation>Una tabla por lago necesita una capa de lagos (LAKES).</translation>
</message>
<message>
  <source>{name} has no date in its metadata or its name.</source>
  <translation>{name} no tiene fecha en sus metadatos ni en su nombre.</translation>
</message>
<message>
  <source>Much was not observed on {count} of {total} dates, which are marked as poor: {dates}.</source>
  <translation>Gran parte no se observó en {count} de {total} fechas, que se marcan como deficientes: {dates}.</translation>
</message>
<message>
  <source>Learned as water: {water}. Learned as land: {land}.</source>
  <translation>Aprendido como agua: {water}. Aprendido como tierra: {land}.</translation>
</message>
<message>
  <source>WATER_CLASS names {missing}, but the labels on the imagery have the classes {classes}.</source>
  <translation>WATER_CLASS nombra {missing}, pero las etiquetas sobre la imagen tienen las clases {classes}.</translation>
</message>
<message>
  <source>Which of the classes {classes} are water? Name them in WATER_CLASS.</source>
  <translation>¿Cuáles de las clases {classes} son agua? Indíquelas en WATER_CLASS.</translation>
</message>
<message>
  <source>Not observed (cloud or nodata): {share} of the area.</source>
  <translation>No observado (nubes o sin datos): {share} de la zona.</translation>
</message>
<message>
  <source>{share} of the area was not observed. It is shown in grey, and any water there is not counted.</source>
  <translation>El {share} de la zona no se observó. Se muestra en gris y el agua que haya allí no se cuenta.</translation>
</message>
<message>
  <source>Optical</source>
  <translation>Óptico</translation>
</message>
<message>
  <source>Radar</source>
  <translation>Radar</translation>
</message>
<message>
  <source>Water mask</source>
  <translation>Máscara de agua</translation>
</message>
<message>
  <source>Water occurrence</source>
  <translation>Ocurrencia de agua</translation>
</message>
<message>
  <source>The dates were mapped with different sensors or models (before: {before}; after: {after}). {share:.0f} % of the flooded and receded area rests on that comparison, so some of it may be no change.</source>
  <translation>Las fechas se cartografiaron con sensores o modelos distintos (antes: {before}; después: {after}). El {share:.0f} % de la superficie inundada y de agua retirada depende de esa comparación, así que una parte puede no ser un cambio.</translation>
</message>
<message>
  <source>The estimate adds the water that cloud or nodata hid, judged by how often each hidden pixel was water on the other dates. A date is poor when over a fifth of the ground or of the water was hidden.</source>
  <translation>La estimación añade el agua que ocultaron las nubes o la falta de datos, según la frecuencia con que cada píxel oculto fue agua en las demás fechas. Una fecha es deficiente si quedó oculta más de la quinta parte del terreno o del agua.</translation>
</message>
<message>
  <source>These are the {shown} largest of {count} lakes. The table of lakes has them all.</source>
  <translation>Estos son los {shown} mayores de {count} lagos. La tabla de lagos los contiene todos.</translation>
</message>
<message>
  <source>Estimated</source>
  <translation>Estimado</translation>
</message>
<message>
  <source>Range of the estimate</source>
  <translation>Intervalo de la estimación</translation>
</message>
<message>
  <source>Poor date</source>
  <translation>Fecha deficiente</translation>
</message>
<message>
  <source>Seen</source>
  <translation>Observado</translation>
</message>
<message>
  <source>{name} must be one band of heights that overlaps the imagery, and both need a CRS.</source>
  <translation>{name} debe ser una banda de alturas que se solape con la imagen, y ambos necesitan SRC.</translation>
</message>
<message>
  <source>WEIGHTS are for the full ResNet-34 network (METHOD=1), which corrects no other model.</source>
  <translation>WEIGHTS es para la red ResNet-34 completa (METHOD=1), que no corrige ningún otro modelo.</translation>
</message>
<message>
  <source>The model has a correction, which fine-tuning would lose, so it is corrected further.</source>
  <translation>El modelo tiene una corrección que el ajuste fino perdería, así que se sigue corrigiendo.</translation>
</message>
<message>
  <source>Outside the labels, {water} of the pixels changed from land to water, and {land} from water to land.</source>
  <translation>Fuera de las etiquetas, el {water} de los píxeles pasó de tierra a agua, y el {land} de agua a tierra.</translation>
</message>
<message>
  <source>That is estimated from a part of the imagery.</source>
  <translation>Es una estimación a partir de una parte de la imagen.</translation>
</message>
<message>
  <source>Water model {name}</source>
  <translation>Modelo de agua {name}</translation>
</message>
<message>
  <source>Water IoU before training</source>
  <translation>IoU del agua antes de entrenar</translation>
</message>
<message>
  <source>No label tells whether that is right: look at the new map.</source>
  <translation>Ninguna etiqueta dice si es correcto: revise el nuevo mapa.</translation>
</message>
<message>
  <source>The labels lie too close together to hold any out, so the accuracy is not known.</source>
  <translation>Las etiquetas están demasiado juntas para reservar alguna, así que se desconoce la exactitud.</translation>
</message>
<message>
  <source>These figures come from blocks of {side} pixels that were left out of training. The saved model then learned from those too.</source>
  <translation>Estas cifras proceden de bloques de {side} píxeles que quedaron fuera del entrenamiento. Después, el modelo guardado aprendió también de ellos.</translation>
</message>
<message>
  <source>No polygon of {name} lies on the map.</source>
  <translation>Ningún polígono de {name} está en el mapa.</translation>
</message>
</context>
</TS>
