<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated and not yet reviewed by a native speaker. -->
<TS version="2.1" language="fr">
<context>
<name>RsDeep</name>
<message>
  <source>The map was trained on {count} of these {total} samples, and they flatter it. For an honest figure, label the points of Sample a map (rsdeep:samplemap).</source>
  <translation>La carte a été entraînée sur {count} de ces {total} échantillons, qui la flattent. Pour un chiffre honnête, étiquetez les points d'Échantillonner une carte (rsdeep:samplemap).</translation>
</message>
<message>
  <source>Overall accuracy {accuracy} on {count} samples.</source>
  <translation>Précision globale de {accuracy} sur {count} échantillons.</translation>
</message>
<message>
  <source>Areas are not estimated, because no label lies on what is mapped as {classes}.</source>
  <translation>Les surfaces ne sont pas estimées, car aucune étiquette ne se trouve sur ce qui est classé {classes}.</translation>
</message>
<message>
  <source>Accuracy of {map}</source>
  <translation>Précision de {map}</translation>
</message>
<message>
  <source>Area estimates</source>
  <translation>Estimations de surface</translation>
</message>
<message>
  <source>These figures weight each mapped class by its area (Olofsson et al. 2014), and ± marks a 95 % confidence interval. They hold only if the labels are a random sample within each mapped class, not chosen by hand.</source>
  <translation>Ces chiffres pondèrent chaque classe de la carte par sa surface (Olofsson et al. 2014), et ± indique un intervalle de confiance à 95 %. Ils ne valent que si les étiquettes sont un échantillon aléatoire dans chaque classe, et non choisies à la main.</translation>
</message>
<message>
  <source>Area-weighted accuracy</source>
  <translation>Précision pondérée par la surface</translation>
</message>
<message>
  <source>Mapped area</source>
  <translation>Surface cartographiée</translation>
</message>
<message>
  <source>Estimated area</source>
  <translation>Surface estimée</translation>
</message>
<message>
  <source>Class</source>
  <translation>Classe</translation>
</message>
<message>
  <source>User's accuracy</source>
  <translation>Précision de l'utilisateur</translation>
</message>
<message>
  <source>Producer's accuracy</source>
  <translation>Précision du producteur</translation>
</message>
<message>
  <source>No confidence intervals are given: they need points drawn at random, as those of Sample a map (rsdeep:samplemap) are. Neighbouring pixels, such as those of a polygon, are not independent samples.</source>
  <translation>Aucun intervalle de confiance n'est donné : il faut des points tirés au hasard, comme ceux d'Échantillonner une carte (rsdeep:samplemap). Des pixels voisins, tels ceux d'un polygone, ne sont pas des échantillons indépendants.</translation>
</message>
<message>
  <source>No confidence intervals are given: they need labels that the map was not trained on.</source>
  <translation>Aucun intervalle de confiance n'est donné : il faut des étiquettes qui n'ont pas servi à entraîner la carte.</translation>
</message>
<message>
  <source>No confidence intervals are given: they need {count} samples or more in each mapped class.</source>
  <translation>Aucun intervalle de confiance n'est donné : il faut au moins {count} échantillons dans chaque classe de la carte.</translation>
</message>
<message>
  <source>A vector map must consist of polygons.</source>
  <translation>Une carte vectorielle doit être faite de polygones.</translation>
</message>
<message>
  <source>map units</source>
  <translation>unités de carte</translation>
</message>
<message>
  <source>0 in {map} is taken as unclassified, and left out. If it is a class, say so in ZERO.</source>
  <translation>Le 0 de {map} est considéré comme non classé et ignoré. Si c'est une classe, indiquez-le dans ZERO.</translation>
</message>
<message>
  <source>The labels' ids are matched as in the labels that the map was trained on: {classes}.</source>
  <translation>Les identifiants des étiquettes sont appariés comme dans les étiquettes d'entraînement de la carte : {classes}.</translation>
</message>
<message>
  <source>{map} is not a class map, which has one band of class ids.</source>
  <translation>{map} n'est pas une carte de classes, qui a une seule bande d'identifiants.</translation>
</message>
<message>
  <source>{map} is not a class map: it has more than {limit} different values.</source>
  <translation>{map} n'est pas une carte de classes : elle a plus de {limit} valeurs différentes.</translation>
</message>
<message>
  <source>The style {file}, which names the map's classes, is damaged: save it again, or remove it.</source>
  <translation>Le style {file}, qui nomme les classes de la carte, est endommagé : enregistrez-le de nouveau ou supprimez-le.</translation>
</message>
<message>
  <source>The classes are matched by the field {other}, which calls those of {field} as the map does.</source>
  <translation>Les classes sont appariées par le champ {other}, qui nomme celles de {field} comme la carte.</translation>
</message>
<message>
  <source>No label lies on a mapped part of the map.</source>
  <translation>Aucune étiquette ne se trouve sur une partie classée de la carte.</translation>
</message>
<message>
  <source>The labels' classes ({labels}) are not those of the map ({classes}).</source>
  <translation>Les classes des étiquettes ({labels}) ne sont pas celles de la carte ({classes}).</translation>
</message>
<message>
  <source>The map has no class {classes}: those labels count as mistakes.</source>
  <translation>La carte n'a pas de classe {classes} : ces étiquettes comptent comme des erreurs.</translation>
</message>
<message>
  <source>{count} samples lie where nothing is mapped and were left out.</source>
  <translation>{count} échantillons situés là où rien n'est classé ont été écartés.</translation>
</message>
<message>
  <source>Most labels meet one mapped class, but not that of their id: the classes seem to be numbered differently. The map has {classes}. Give labels with those names or ids.</source>
  <translation>La plupart des étiquettes tombent sur une classe de la carte, mais pas celle de leur identifiant : les classes semblent numérotées autrement. La carte a {classes}. Donnez des étiquettes portant ces noms ou identifiants.</translation>
</message>
<message>
  <source>The margin must be above 0 and up to 50 %, the expected accuracy between 0 and 100 %, the points of a class 2 or more, and the seed 0 or more.</source>
  <translation>La marge doit dépasser 0 et aller jusqu'à 50 %, la précision attendue être entre 0 et 100 %, les points par classe au moins 2, et la graine au moins 0.</translation>
</message>
<message>
  <source>{count} points ({counts}). Write each one's true class in the field reference, then assess the map.</source>
  <translation>{count} points ({counts}). Écrivez la vraie classe de chacun dans le champ reference, puis évaluez la carte.</translation>
</message>
<message>
  <source>Nothing is mapped, so there is nothing to sample.</source>
  <translation>Rien n'est cartographié, il n'y a donc rien à échantillonner.</translation>
</message>
<message>
  <source>That would take more than {limit} points: allow a wider margin, or fewer points a class.</source>
  <translation>Il faudrait plus de {limit} points : acceptez une marge plus large ou moins de points par classe.</translation>
</message>
<message>
  <source>The cloud mask {name} must be one band that overlaps the imagery.</source>
  <translation>Le masque de nuages {name} doit avoir une seule bande et recouvrir l'image.</translation>
</message>
<message>
  <source>Cloud is taken from {name}, by the codes of {kind}.</source>
  <translation>Les nuages sont pris dans {name}, selon les codes de {kind}.</translation>
</message>
<message>
  <source>Cloud is where {name} is not 0.</source>
  <translation>Il y a des nuages là où {name} n'est pas 0.</translation>
</message>
<message>
  <source>{name} is no cloud mask: it must hold 0 for clear ground and 1, 2, 3 or 255 for cloud and shadow. A product's own mask is read if it has SCL, QA_PIXEL, QA60 or Fmask in its name.</source>
  <translation>{name} n'est pas un masque de nuages : il doit contenir 0 pour le sol dégagé et 1, 2, 3 ou 255 pour les nuages et les ombres. Le masque d'un produit est lu si son nom contient SCL, QA_PIXEL, QA60 ou Fmask.</translation>
</message>
<message>
  <source>The device must be one of {devices}, and the number of threads 0 or more.</source>
  <translation>Le périphérique doit être parmi {devices}, et le nombre de fils d'exécution 0 ou plus.</translation>
</message>
<message>
  <source>A run needs at least {least} MB of memory.</source>
  <translation>Une exécution demande au moins {least} Mo de mémoire.</translation>
</message>
<message>
  <source>The Dask scheduler at {address} cannot be reached ({reason}).</source>
  <translation>L'ordonnanceur Dask à {address} est injoignable ({reason}).</translation>
</message>
<message>
  <source>The Dask cluster has {count} worker threads.</source>
  <translation>La grappe Dask a {count} fils de travail.</translation>
</message>
<message>
  <source>The cluster's workers lack a Python package ({reason}): install RS Deep on each.</source>
  <translation>Il manque un paquet Python aux nœuds de la grappe ({reason}) : installez RS Deep sur chacun.</translation>
</message>
<message>
  <source>The same work ended several of the cluster's workers: see their logs.</source>
  <translation>Le même travail a arrêté plusieurs nœuds de la grappe : voyez leurs journaux.</translation>
</message>
<message>
  <source>The connection to the Dask scheduler was lost.</source>
  <translation>La connexion à l'ordonnanceur Dask a été perdue.</translation>
</message>
<message>
  <source>The run was cancelled.</source>
  <translation>L'exécution a été annulée.</translation>
</message>
<message>
  <source>{file} is an RS Deep model: run it with the algorithm of its job.</source>
  <translation>{file} est un modèle RS Deep : lancez-le avec l'algorithme de sa tâche.</translation>
</message>
<message>
  <source>The scale must be greater than 0.</source>
  <translation>L'échelle doit être supérieure à 0.</translation>
</message>
<message>
  <source>The model expects 8-bit values and {image} holds {type}: give the SCALE that brings its values to 0-255, such as 0.085 for 0-3000.</source>
  <translation>Le modèle attend des valeurs 8 bits et {image} contient du {type} : donnez dans SCALE le facteur qui les ramène à 0-255, par exemple 0.085 pour 0-3000.</translation>
</message>
<message>
  <source>The model has several outputs; the first is mapped.</source>
  <translation>Le modèle a plusieurs sorties ; la première est cartographiée.</translation>
</message>
<message>
  <source>The model takes {needed} bands and got {found}: say which in BANDS.</source>
  <translation>Le modèle prend {needed} bandes et en a reçu {found} : précisez lesquelles dans BANDS.</translation>
</message>
<message>
  <source>Bands given to the model: {bands}.</source>
  <translation>Bandes données au modèle : {bands}.</translation>
</message>
<message>
  <source>The imagery's pixel size is unknown, so it is not resampled for the model.</source>
  <translation>La taille des pixels est inconnue : l'image n'est pas rééchantillonnée pour le modèle.</translation>
</message>
<message>
  <source>The model is for pixels of {model} m and these have {image} m: set RESOLUTION to 0 to run anyway.</source>
  <translation>Le modèle est fait pour des pixels de {model} m et ceux-ci font {image} m : mettez RESOLUTION à 0 pour le lancer quand même.</translation>
</message>
<message>
  <source>Resampling from {image} m to {model} m for the model.</source>
  <translation>Rééchantillonnage de {image} m à {model} m pour le modèle.</translation>
</message>
<message>
  <source>The model {file} is damaged: its card cannot be read ({reason}).</source>
  <translation>Le modèle {file} est endommagé : sa fiche est illisible ({reason}).</translation>
</message>
<message>
  <source>{file} is a {kind} model: only segmentation models run.</source>
  <translation>{file} est un modèle {kind} : seuls les modèles de segmentation fonctionnent.</translation>
</message>
<message>
  <source>{file} is neither a segmentation model for square tiles nor a classifier of pixels.</source>
  <translation>{file} n'est ni un modèle de segmentation pour tuiles carrées ni un classifieur de pixels.</translation>
</message>
<message>
  <source>(is the disk full?)</source>
  <translation>(le disque est-il plein ?)</translation>
</message>
<message>
  <source>A file could not be read or written: {reason}.</source>
  <translation>Un fichier n'a pas pu être lu ou écrit : {reason}.</translation>
</message>
<message>
  <source>The extent or the mask does not overlap the imagery.</source>
  <translation>L'emprise ou le masque ne recouvre pas l'image.</translation>
</message>
<message>
  <source>Line {line} of {name} has the geometry {value}: write it as WKT, such as POINT (15.2 45.1).</source>
  <translation>La ligne {line} de {name} a la géométrie {value} : écrivez-la en WKT, par exemple POINT (15.2 45.1).</translation>
</message>
<message>
  <source>Line {line} of {name} has {value}, which may mean {small} or {large}: write the coordinates with four decimals, or with no mark between thousands.</source>
  <translation>La ligne {line} de {name} contient {value}, qui peut signifier {small} ou {large} : écrivez les coordonnées avec quatre décimales ou sans séparateur de milliers.</translation>
</message>
<message>
  <source>Line {line} of {name} has the coordinate {value}: write it as a plain number, such as -15.25.</source>
  <translation>La ligne {line} de {name} a la coordonnée {value} : écrivez-la comme un simple nombre, par exemple -15.25.</translation>
</message>
<message>
  <source>{name} has no field {field}; its fields are {fields}.</source>
  <translation>{name} n'a pas de champ {field} ; ses champs sont {fields}.</translation>
</message>
<message>
  <source>{name} has two columns {field}: rename one.</source>
  <translation>{name} a deux colonnes {field} : renommez-en une.</translation>
</message>
<message>
  <source>{name} has no geometry, and no columns x and y or lon and lat, among {fields}.</source>
  <translation>{name} n'a ni géométrie ni colonnes x et y ou lon et lat parmi {fields}.</translation>
</message>
<message>
  <source>{name} is damaged or incomplete: {reason}.</source>
  <translation>{name} est endommagé ou incomplet : {reason}.</translation>
</message>
<message>
  <source>{file} holds the layers {layers}: name one, as in {file}|layername=labels.</source>
  <translation>{file} contient les couches {layers} : nommez-en une, comme dans {file}|layername=labels.</translation>
</message>
<message>
  <source>{name} is empty.</source>
  <translation>{name} est vide.</translation>
</message>
<message>
  <source>{name} has no rows under its header.</source>
  <translation>{name} n'a aucune ligne sous son en-tête.</translation>
</message>
<message>
  <source>Line {line} of {name} has more values than the header has columns ({values}): put quotes around a value that holds the separator, such as a decimal comma.</source>
  <translation>La ligne {line} de {name} a plus de valeurs que l'en-tête n'a de colonnes ({values}) : mettez entre guillemets toute valeur qui contient le séparateur, comme une virgule décimale.</translation>
</message>
<message>
  <source>{name} cannot be read: {reason}.</source>
  <translation>Impossible de lire {name} : {reason}.</translation>
</message>
<message>
  <source>Line {line} of {name} opens a quote and does not close it: remove the quote, or close it.</source>
  <translation>La ligne {line} de {name} ouvre un guillemet sans le fermer : supprimez-le ou fermez-le.</translation>
</message>
<message>
  <source>{image}: left out {dropped} of {count} bands that are flagged bad, empty or constant.</source>
  <translation>{image} : {dropped} bandes sur {count}, mauvaises, vides ou constantes, ont été écartées.</translation>
</message>
<message>
  <source>All the bands listed in BANDS are flagged bad, empty or constant.</source>
  <translation>Toutes les bandes indiquées dans BANDS sont marquées mauvaises, vides ou constantes.</translation>
</message>
<message>
  <source>The model takes reflectance, but {image} seems to hold radiance or uncalibrated numbers. If it is reflectance, give its scale in BANDS, as in scale=0.0001.</source>
  <translation>Le modèle attend de la réflectance, mais {image} semble contenir de la luminance ou des nombres non étalonnés. S'il s'agit de réflectance, donnez son échelle dans BANDS, comme scale=0.0001.</translation>
</message>
<message>
  <source>The model learned from uncalibrated numbers: it suits {image} only if that is scaled alike.</source>
  <translation>Le modèle a appris sur des valeurs non étalonnées : il ne convient à {image} que si l'échelle est la même.</translation>
</message>
<message>
  <source>Without wavelengths, bands are matched in order, but {image} has {found} and not {needed}.</source>
  <translation>Sans longueurs d'onde, les bandes sont appariées dans l'ordre, mais {image} en a {found} et non {needed}.</translation>
</message>
<message>
  <source>The model needs band {band} of {image}, which is flagged bad, empty or constant.</source>
  <translation>Le modèle a besoin de la bande {band} de {image}, qui est mauvaise, vide ou constante.</translation>
</message>
<message>
  <source>{image} does not cover {count} of the model's wavelengths, between {low} and {high} nm.</source>
  <translation>{image} ne couvre pas {count} longueurs d'onde du modèle, entre {low} et {high} nm.</translation>
</message>
<message>
  <source>{image} lacks {count} of the model's wavelengths, between {low} and {high} nm: interpolated.</source>
  <translation>Il manque à {image} {count} longueurs d'onde du modèle, entre {low} et {high} nm : elles sont interpolées.</translation>
</message>
<message>
  <source>The forest takes at most {count} classes.</source>
  <translation>La forêt accepte au plus {count} classes.</translation>
</message>
<message>
  <source>DWS-MKL is trained alone, without scikit-learn's forest, which often maps better. {reason}</source>
  <translation>DWS-MKL est entraîné seul, sans la forêt de scikit-learn, qui donne souvent de meilleures cartes. {reason}</translation>
</message>
<message>
  <source>The model learned its context from pixels of {trained:.3g} m, and these have {found:.3g} m.</source>
  <translation>Le modèle a appris son contexte sur des pixels de {trained:.3g} m, et ceux-ci font {found:.3g} m.</translation>
</message>
<message>
  <source>The smallest area must be 0 or more, and a class id under 2,147,483,647.</source>
  <translation>La surface minimale doit être d'au moins 0, et un identifiant de classe inférieur à 2 147 483 647.</translation>
</message>
<message>
  <source>Confidence</source>
  <translation>Confiance</translation>
</message>
<message>
  <source>The id {number} is that of the class {name}: choose another for unknown pixels.</source>
  <translation>L'identifiant {number} est celui de la classe {name} : choisissez-en un autre pour les pixels inconnus.</translation>
</message>
<message>
  <source>The model {file} is too old to tell unknown pixels: train it again.</source>
  <translation>Le modèle {file} est trop ancien pour reconnaître les pixels inconnus : entraînez-le à nouveau.</translation>
</message>
<message>
  <source>Unknown</source>
  <translation>Inconnu</translation>
</message>
<message>
  <source>For a model that fits it, train with this image as INPUT, or choose the bands to train on in BANDS.</source>
  <translation>Pour un modèle adapté, entraînez avec cette image comme INPUT, ou choisissez dans BANDS les bandes d'entraînement.</translation>
</message>
<message>
  <source>For a model that fits it, train again with this image in MORE_INPUTS, or with BANDS={bands}.</source>
  <translation>Pour un modèle adapté, entraînez à nouveau avec cette image dans MORE_INPUTS, ou avec BANDS={bands}.</translation>
</message>
<message>
  <source>{image} is {gain:.2f} times as bright as the image that the model learned from, so it is divided by that. To take it as it is, switch off MATCH_BRIGHTNESS.</source>
  <translation>{image} a {gain:.2f} fois la luminosité de l'image dont le modèle a appris, elle est donc divisée d'autant. Pour la prendre telle quelle, désactivez MATCH_BRIGHTNESS.</translation>
</message>
<message>
  <source>{image} states no wavelengths, which the bundled model needs: train a model on it instead.</source>
  <translation>{image} n'indique pas de longueurs d'onde, requises par le modèle fourni : entraînez plutôt un modèle dessus.</translation>
</message>
<message>
  <source>These classes have a single polygon or sample, so they are learned but not validated: {classes}.</source>
  <translation>Ces classes n'ont qu'un polygone ou échantillon ; elles sont apprises mais non validées : {classes}.</translation>
</message>
<message>
  <source>{file} is not an ENVI spectral library with a header that gives wavelengths ({reason}).</source>
  <translation>{file} n'est pas une bibliothèque spectrale ENVI dont l'en-tête donne les longueurs d'onde ({reason}).</translation>
</message>
<message>
  <source>{file} has no class table, and its header does not name each spectrum: put {table} beside it.</source>
  <translation>{file} n'a pas de table de classes et son en-tête ne nomme pas chaque spectre : placez {table} à côté.</translation>
</message>
<message>
  <source>{file} has no class table with a column {field}: put {table} beside it, or leave LIBRARY_FIELD empty to take the spectra's names as their classes.</source>
  <translation>{file} n'a pas de table de classes avec une colonne {field} : placez {table} à côté, ou laissez LIBRARY_FIELD vide pour prendre les noms des spectres comme classes.</translation>
</message>
<message>
  <source>{image} shares no wavelengths with the library.</source>
  <translation>{image} n'a aucune longueur d'onde commune avec la bibliothèque.</translation>
</message>
<message>
  <source>Left out {count} spectra without a class.</source>
  <translation>{count} spectres sans classe ont été écartés.</translation>
</message>
<message>
  <source>No wavelength of {file} has a value in every spectrum.</source>
  <translation>Aucune longueur d'onde de {file} n'a de valeur dans tous les spectres.</translation>
</message>
<message>
  <source>Choose the library's class column (LIBRARY_FIELD) from: {fields}.</source>
  <translation>Choisissez la colonne de classe de la bibliothèque (LIBRARY_FIELD) parmi : {fields}.</translation>
</message>
<message>
  <source>The library has {spectra} spectra, but {name} has {rows} rows: give each spectrum one row, or its name in a column called spectra names.</source>
  <translation>La bibliothèque a {spectra} spectres, mais {name} a {rows} lignes : donnez à chaque spectre une ligne, ou son nom dans une colonne appelée spectra names.</translation>
</message>
<message>
  <source>{name} has no column of the spectra's names, so its rows are taken to be in their order.</source>
  <translation>{name} n'a pas de colonne des noms des spectres : ses lignes sont donc supposées suivre leur ordre.</translation>
</message>
<message>
  <source>The library has no class table, so the spectra's names are the classes: {counts}.</source>
  <translation>La bibliothèque n'a pas de table de classes : les noms des spectres sont donc les classes : {counts}.</translation>
</message>
<message>
  <source>{count} spectra, such as {spectrum}, have other names in {name}: they are matched by their order.</source>
  <translation>{count} spectres, comme {spectrum}, ont d'autres noms dans {name} : ils sont appariés selon leur ordre.</translation>
</message>
<message>
  <source>{name} does not name {spectrum}, which is given the one row that is left, on line {line}.</source>
  <translation>{name} ne nomme pas {spectrum}, qui reçoit la seule ligne restante, la ligne {line}.</translation>
</message>
<message>
  <source>{name} has no row for {count} spectra, such as {spectrum}, and line {line} names none of them: spell the names as the library's header does.</source>
  <translation>{name} n'a pas de ligne pour {count} spectres, comme {spectrum}, et la ligne {line} n'en nomme aucun : écrivez les noms comme dans l'en-tête de la bibliothèque.</translation>
</message>
<message>
  <source>Left out {count} spectra, such as {spectrum}, that have no row in {name}.</source>
  <translation>{count} spectres, comme {spectrum}, sans ligne dans {name} ont été écartés.</translation>
</message>
<message>
  <source>Left out {count} rows of {name} that name no spectrum, from line {line}.</source>
  <translation>{count} lignes de {name} qui ne nomment aucun spectre ont été écartées, à partir de la ligne {line}.</translation>
</message>
<message>
  <source>Lines {lines} of {name} give different classes to {spectrum}, so {count} spectra cannot be used: give each its own name, or keep the rows in the library's order.</source>
  <translation>Les lignes {lines} de {name} donnent des classes différentes à {spectrum} : {count} spectres sont donc inutilisables. Donnez à chacun son propre nom, ou gardez les lignes dans l'ordre de la bibliothèque.</translation>
</message>
<message>
  <source>{name} holds no spectra: it needs a column headed wavelength and a named column for each spectrum, or a row for each spectrum under a header of wavelengths.</source>
  <translation>{name} ne contient pas de spectres : il faut une colonne intitulée wavelength et une colonne nommée par spectre, ou une ligne par spectre sous un en-tête de longueurs d'onde.</translation>
</message>
<message>
  <source>Line {line} of {name} has {value} where a spectrum needs a number.</source>
  <translation>La ligne {line} de {name} contient {value} là où un spectre demande un nombre.</translation>
</message>
<message>
  <source>The method must be one of {methods}.</source>
  <translation>La méthode doit être parmi {methods}.</translation>
</message>
<message>
  <source>The widest angle must be above 0 and at most 90 degrees.</source>
  <translation>L'angle maximal doit dépasser 0 et valoir au plus 90 degrés.</translation>
</message>
<message>
  <source>No match</source>
  <translation>Aucune correspondance</translation>
</message>
<message>
  <source>Fit</source>
  <translation>Ajustement</translation>
</message>
<message>
  <source>{share:.0%} of the pixels have no match within {angle:g} degrees (MAX_ANGLE).</source>
  <translation>{share:.0%} des pixels n'ont pas de correspondance à moins de {angle:g} degrés (MAX_ANGLE).</translation>
</message>
<message>
  <source>The library has more than {limit} spectra: use a part of it.</source>
  <translation>La bibliothèque compte plus de {limit} spectres : utilisez-en une partie.</translation>
</message>
<message>
  <source>None of the library's spectra has a name or a class.</source>
  <translation>Aucun spectre de la bibliothèque n'a de nom ni de classe.</translation>
</message>
<message>
  <source>{image} states no wavelengths, and has {found} bands where the library has {needed}.</source>
  <translation>{image} n'indique pas de longueurs d'onde et a {found} bandes, alors que la bibliothèque en a {needed}.</translation>
</message>
<message>
  <source>{image} states no wavelengths: its bands are taken for the library's.</source>
  <translation>{image} n'indique pas de longueurs d'onde : ses bandes sont prises pour celles de la bibliothèque.</translation>
</message>
<message>
  <source>{image} seems to hold radiance or uncalibrated numbers, which do not match reflectance spectra.</source>
  <translation>{image} semble contenir de la luminance ou des nombres non étalonnés, qui ne correspondent pas à des spectres de réflectance.</translation>
</message>
<message>
  <source>{image} and the library share {count} bands in the range to compare, and {least} are needed.</source>
  <translation>{image} et la bibliothèque partagent {count} bandes dans l'intervalle à comparer, et il en faut {least}.</translation>
</message>
<message>
  <source>Comparing {count} bands from {low:.0f} to {high:.0f} nm.</source>
  <translation>Comparaison de {count} bandes de {low:.0f} à {high:.0f} nm.</translation>
</message>
<message>
  <source>Classification of {name}</source>
  <translation>Classification de {name}</translation>
</message>
<message>
  <source>The model {file} does not give the classes of its card.</source>
  <translation>Le modèle {file} ne donne pas les classes de sa fiche.</translation>
</message>
<message>
  <source>Random forest</source>
  <translation>Forêt aléatoire</translation>
</message>
<message>
  <source>Blend of DWS-MKL and the forest</source>
  <translation>Mélange de DWS-MKL et de la forêt</translation>
</message>
<message>
  <source>Accuracy on held-out labels</source>
  <translation>Précision sur les étiquettes réservées</translation>
</message>
<message>
  <source>The labels were cut into five blocks in space, never through a polygon, and each block was mapped by a model that had not seen it. This is the share of their pixels that came out right. It is not the accuracy of the whole map, which is usually lower: labels show clear cases, and the method was chosen on them. To measure the map, use Sample a map and then Assess accuracy.</source>
  <translation>Les étiquettes ont été découpées en cinq blocs spatiaux, sans jamais couper un polygone, et chaque bloc a été cartographié par un modèle qui ne l'avait pas vu. Voici la part de leurs pixels bien classés. Ce n'est pas la précision de toute la carte, en général plus faible : les étiquettes montrent des cas nets, et la méthode a été choisie sur elles. Pour mesurer la carte, utilisez Échantillonner une carte puis Évaluer la précision.</translation>
</message>
<message>
  <source>Pixels</source>
  <translation>Pixels</translation>
</message>
<message>
  <source>Accuracy by class</source>
  <translation>Précision par classe</translation>
</message>
<message>
  <source>Methods compared</source>
  <translation>Méthodes comparées</translation>
</message>
<message>
  <source>All were tried on the same blocks, and ✓ marks what the model holds. A lower log loss is better. Overruled is the share of spectrally clear pixels, labelled or not, that context gave another class: it rises where roads, shores and ponds are smoothed away.</source>
  <translation>Toutes ont été essayées sur les mêmes blocs, et ✓ marque ce que contient le modèle. Une perte logarithmique plus faible est meilleure. Contredits est la part des pixels spectralement nets, étiquetés ou non, auxquels le contexte a donné une autre classe : elle monte quand le lissage efface routes, rives et étangs.</translation>
</message>
<message>
  <source>Method</source>
  <translation>Méthode</translation>
</message>
<message>
  <source>Context</source>
  <translation>Contexte</translation>
</message>
<message>
  <source>Smoothing along edges</source>
  <translation>Lissage le long des contours</translation>
</message>
<message>
  <source>Weight of the pixel itself</source>
  <translation>Poids du pixel lui-même</translation>
</message>
<message>
  <source>Overall accuracy</source>
  <translation>Précision globale</translation>
</message>
<message>
  <source>Log loss</source>
  <translation>Perte logarithmique</translation>
</message>
<message>
  <source>Overruled</source>
  <translation>Contredits</translation>
</message>
<message>
  <source>Depth</source>
  <translation>Profondeur</translation>
</message>
<message>
  <source>Width</source>
  <translation>Largeur</translation>
</message>
<message>
  <source>Channel</source>
  <translation>Canal</translation>
</message>
<message>
  <source>Structure of DWS-MKL</source>
  <translation>Structure de DWS-MKL</translation>
</message>
<message>
  <source>Bands</source>
  <translation>Bandes</translation>
</message>
<message>
  <source>Components</source>
  <translation>Composantes</translation>
</message>
<message>
  <source>Samples</source>
  <translation>Échantillons</translation>
</message>
<message>
  <source>Kernel weights</source>
  <translation>Poids des noyaux</translation>
</message>
<message>
  <source>Mean spectra</source>
  <translation>Spectres moyens</translation>
</message>
<message>
  <source>Wavelength (nm)</source>
  <translation>Longueur d'onde (nm)</translation>
</message>
<message>
  <source>Band</source>
  <translation>Bande</translation>
</message>
<message>
  <source>Reflectance</source>
  <translation>Réflectance</translation>
</message>
<message>
  <source>Value</source>
  <translation>Valeur</translation>
</message>
<message>
  <source>Left out {count} labelled pixels that are nodata.</source>
  <translation>{count} pixels étiquetés sans données ont été écartés.</translation>
</message>
<message>
  <source>Training needs labels of at least two classes on valid pixels, but there are {count}.</source>
  <translation>L'entraînement demande des étiquettes d'au moins deux classes sur des pixels valides, mais il y en a {count}.</translation>
</message>
<message>
  <source>Left out classes with no valid pixel: {classes}.</source>
  <translation>Classes écartées faute de pixel valide : {classes}.</translation>
</message>
<message>
  <source>All the labels lie on nodata.</source>
  <translation>Toutes les étiquettes sont sur des pixels sans données.</translation>
</message>
<message>
  <source>Depth and width must be from 1 to {most}.</source>
  <translation>La profondeur et la largeur doivent aller de 1 à {most}.</translation>
</message>
<message>
  <source>Give the imagery that the labels lie on (INPUT).</source>
  <translation>Donnez l'image sur laquelle se trouvent les étiquettes (INPUT).</translation>
</message>
<message>
  <source>Hyperspectral model {name}</source>
  <translation>Modèle hyperspectral {name}</translation>
</message>
<message>
  <source>Method: {method}.</source>
  <translation>Méthode : {method}.</translation>
</message>
<message>
  <source>Accuracy on {count} held-out samples: {accuracy}.</source>
  <translation>Précision sur {count} échantillons réservés : {accuracy}.</translation>
</message>
<message>
  <source>BANDS must be band numbers of the imagery, from 1 to {count}, such as 3,2,1.</source>
  <translation>BANDS doit contenir des numéros de bande de l'image, de 1 à {count}, comme 3,2,1.</translation>
</message>
<message>
  <source>Line {line} of {name} has the class {value}: write a whole number in digits alone, or a name.</source>
  <translation>La ligne {line} de {name} a la classe {value} : écrivez un nombre entier en chiffres seuls, ou un nom.</translation>
</message>
<message>
  <source>The labels have more than {limit} different values: choose a field or a raster of classes.</source>
  <translation>Les étiquettes ont plus de {limit} valeurs différentes : choisissez un champ ou un raster de classes.</translation>
</message>
<message>
  <source>The class {name} is not readable text: save the labels as UTF-8.</source>
  <translation>La classe {name} n'est pas un texte lisible : enregistrez les étiquettes en UTF-8.</translation>
</message>
<message>
  <source>No label of {name} falls on the imagery: check its CRS and its classes.</source>
  <translation>Aucune étiquette de {name} ne tombe sur l'image : vérifiez son SCR et ses classes.</translation>
</message>
<message>
  <source>Labelled pixels: {counts}.</source>
  <translation>Pixels étiquetés : {counts}.</translation>
</message>
<message>
  <source>The labelled pixels do not all fit in the run's memory, so {count} random ones are used.</source>
  <translation>Les pixels étiquetés ne tiennent pas tous dans la mémoire de l’exécution : {count} sont tirés au hasard.</translation>
</message>
<message>
  <source>The labels cover more than {limit} pixels: use fewer.</source>
  <translation>Les étiquettes couvrent plus de {limit} pixels : utilisez-en moins.</translation>
</message>
<message>
  <source>Labels: {used} features used; left out: {empty} without a class, {outside} off the imagery or under another class.</source>
  <translation>Étiquettes : {used} entités utilisées ; écartées : {empty} sans classe, {outside} hors de l'image ou sous une autre classe.</translation>
</message>
<message>
  <source>{name} has several bands, so it is no raster of classes.</source>
  <translation>{name} a plusieurs bandes : ce n'est pas un raster de classes.</translation>
</message>
<message>
  <source>{name} holds fractions, so it is no raster of classes.</source>
  <translation>{name} contient des décimales : ce n'est pas un raster de classes.</translation>
</message>
<message>
  <source>The model {file} cannot be trained further: its weights do not fit the network ({name}).</source>
  <translation>Le modèle {file} ne peut pas être réentraîné : ses poids ne correspondent pas au réseau ({name}).</translation>
</message>
<message>
  <source>{file} has model format {version}, which needs a newer RS Deep: update the plugin.</source>
  <translation>{file} a le format de modèle {version}, qui demande un RS Deep plus récent : mettez l'extension à jour.</translation>
</message>
<message>
  <source>The card of the model {file} does not fit its graph ({entry}): get the file again, or train it again.</source>
  <translation>La fiche du modèle {file} ne correspond pas à son graphe ({entry}) : récupérez de nouveau le fichier, ou réentraînez-le.</translation>
</message>
<message>
  <source>The bundled model {name} is missing: install RS Deep again.</source>
  <translation>Le modèle fourni {name} est absent : réinstallez RS Deep.</translation>
</message>
<message>
  <source>{file} is a model for another job: it is for {found}, and this needs one for {needed}.</source>
  <translation>{file} est un modèle d'une autre tâche : il est pour {found}, et il en faut un pour {needed}.</translation>
</message>
<message>
  <source>The model {file} keeps its weights in other files: export it as one file.</source>
  <translation>Le modèle {file} garde ses poids dans d'autres fichiers : exportez-le en un seul.</translation>
</message>
<message>
  <source>Model: {name}, running on {device}.</source>
  <translation>Modèle : {name}, exécuté sur {device}.</translation>
</message>
<message>
  <source>{file} is larger than the 1 GB that a model may have.</source>
  <translation>{file} dépasse le maximum de 1 Go d'un modèle.</translation>
</message>
<message>
  <source>The model {file} cannot be read: {reason}.</source>
  <translation>Le modèle {file} est illisible : {reason}.</translation>
</message>
<message>
  <source>{file} is not an RS Deep model: run other ONNX models with Apply model (rsdeep:applymodel).</source>
  <translation>{file} n'est pas un modèle RS Deep : lancez les autres modèles ONNX avec Appliquer un modèle (rsdeep:applymodel).</translation>
</message>
<message>
  <source>{file} is not an ONNX model file, or it is damaged or incomplete.</source>
  <translation>{file} n'est pas un fichier de modèle ONNX, ou il est endommagé ou incomplet.</translation>
</message>
<message>
  <source>The installed onnxruntime cannot run on the device {device}.</source>
  <translation>L'onnxruntime installé ne fonctionne pas sur le périphérique {device}.</translation>
</message>
<message>
  <source>The model {file} is too new for the installed onnxruntime: export it with opset {opset} or lower.</source>
  <translation>Le modèle {file} est trop récent pour l’onnxruntime installé : exportez-le avec l’opset {opset} ou inférieur.</translation>
</message>
<message>
  <source>The model {file} cannot be run: {reason}.</source>
  <translation>Le modèle {file} ne peut pas être exécuté : {reason}.</translation>
</message>
<message>
  <source>{file} could not be put back after a failure ({reason}): it is kept as {spare}.</source>
  <translation>{file} n'a pas pu être remis en place après un échec ({reason}) : il est conservé sous le nom {spare}.</translation>
</message>
<message>
  <source>{file} cannot be written: {reason}.</source>
  <translation>Impossible d'écrire {file} : {reason}.</translation>
</message>
<message>
  <source>{file} exists and is not a GeoPackage: choose another file.</source>
  <translation>{file} existe et n'est pas un GeoPackage : choisissez un autre fichier.</translation>
</message>
<message>
  <source>The output {file} is also an input: choose another file.</source>
  <translation>La sortie {file} est aussi une entrée : choisissez un autre fichier.</translation>
</message>
<message>
  <source>The imagery has no CRS, so no area can be measured.</source>
  <translation>L'image n'a pas de SCR : aucune surface ne peut être mesurée.</translation>
</message>
<message>
  <source>Rasters are written as GeoTIFF: end {file} with .tif.</source>
  <translation>Les rasters sont écrits en GeoTIFF : terminez {file} par .tif.</translation>
</message>
<message>
  <source>Two outputs would be written to {file}: give each its own.</source>
  <translation>Deux sorties seraient écrites dans {file} : donnez à chacune son fichier.</translation>
</message>
<message>
  <source>{file} cannot be written: use one of the formats {formats}.</source>
  <translation>Impossible d'écrire {file} : utilisez l'un des formats {formats}.</translation>
</message>
<message>
  <source>This needs the Python package {package}, which could not be loaded ({reason}): run Install dependencies (rsdeep:installdependencies) to get it.</source>
  <translation>Il faut le paquet Python {package}, qui n'a pas pu être chargé ({reason}) : lancez Installer les dépendances (rsdeep:installdependencies).</translation>
</message>
<message>
  <source>{name} takes one layer, and {count} were given: join them first, tiles with Build virtual raster (gdalbuildvrt) and vector layers with Merge vector layers, or run once for each.</source>
  <translation>{name} prend une seule couche et {count} ont été données : réunissez-les d'abord, les tuiles avec Construire un raster virtuel (gdalbuildvrt) et les couches vectorielles avec Fusionner des couches vecteur, ou lancez une fois pour chacune.</translation>
</message>
<message>
  <source>The temporary folder {folder} is full: free some space, or name another in TMPDIR.</source>
  <translation>Le dossier temporaire {folder} est plein : libérez de l’espace, ou indiquez-en un autre dans TMPDIR.</translation>
</message>
<message>
  <source>Water and floods</source>
  <translation>Eau et inondations</translation>
</message>
<message>
  <source>Scenes</source>
  <translation>Scènes</translation>
</message>
<message>
  <source>Hyperspectral</source>
  <translation>Hyperspectral</translation>
</message>
<message>
  <source>Land cover</source>
  <translation>Occupation du sol</translation>
</message>
<message>
  <source>Tools</source>
  <translation>Outils</translation>
</message>
<message>
  <source>Apply model</source>
  <translation>Appliquer un modèle</translation>
</message>
<message>
  <source>You need imagery and an ONNX file: a segmentation model made for Deepness, or a scikit-learn classifier exported with skl2onnx. You get a class map on the imagery's grid. Deepness models expect 8-bit values, so other imagery needs a scale.</source>
  <translation>Il vous faut une image et un fichier ONNX : un modèle de segmentation pour Deepness, ou un classifieur scikit-learn exporté avec skl2onnx. Vous obtenez une carte de classes sur la grille de l'image. Les modèles Deepness attendent du 8 bits ; les autres images demandent une échelle.</translation>
</message>
<message>
  <source>onnx,deepness,scikit-learn,segmentation,model</source>
  <translation>onnx,deepness,scikit-learn,segmentation,modèle</translation>
</message>
<message>
  <source>Scale (stored values are multiplied by it)</source>
  <translation>Échelle (multiplie les valeurs stockées)</translation>
</message>
<message>
  <source>Band numbers in the model's order, such as 3,2,1</source>
  <translation>Numéros de bande dans l'ordre du modèle, comme 3,2,1</translation>
</message>
<message>
  <source>Pixel size in metres (empty for the model's, 0 for the imagery's)</source>
  <translation>Taille de pixel en mètres (vide : celle du modèle ; 0 : celle de l'image)</translation>
</message>
<message>
  <source>Classes</source>
  <translation>Classes</translation>
</message>
<message>
  <source>Assess accuracy</source>
  <translation>Évaluer la précision</translation>
</message>
<message>
  <source>You need a class map, raster or polygons, and labels that it was not trained on. You get a report with the confusion matrix, the accuracy of each class, and areas with confidence intervals. Labels that are numbers are matched with the map's class ids, and texts with its class names.</source>
  <translation>Il vous faut une carte de classes, raster ou polygones, et des étiquettes non utilisées à l'entraînement. Vous obtenez un rapport avec la matrice de confusion, la précision de chaque classe et les surfaces avec intervalles de confiance. Les nombres sont appariés aux identifiants de classe, et les textes aux noms.</translation>
</message>
<message>
  <source>accuracy,validation,confusion matrix,kappa,area,report</source>
  <translation>précision,validation,matrice de confusion,kappa,surface,rapport</translation>
</message>
<message>
  <source>Map</source>
  <translation>Carte</translation>
</message>
<message>
  <source>Class field of a polygon map (empty for class)</source>
  <translation>Champ de classe d'une carte de polygones (vide : class)</translation>
</message>
<message>
  <source>A class if the map has a class 0</source>
  <translation>Une classe si la carte a une classe 0</translation>
</message>
<message>
  <source>Unlabelled</source>
  <translation>Non étiqueté</translation>
</message>
<message>
  <source>A class</source>
  <translation>Une classe</translation>
</message>
<message>
  <source>The value 0 is</source>
  <translation>La valeur 0 est</translation>
</message>
<message>
  <source>A random sample if they are points</source>
  <translation>Un échantillon aléatoire si ce sont des points</translation>
</message>
<message>
  <source>Chosen by hand</source>
  <translation>Choisies à la main</translation>
</message>
<message>
  <source>A random sample</source>
  <translation>Un échantillon aléatoire</translation>
</message>
<message>
  <source>The labels are</source>
  <translation>Les étiquettes sont</translation>
</message>
<message>
  <source>Matrix and areas</source>
  <translation>Matrice et surfaces</translation>
</message>
<message>
  <source>Kappa</source>
  <translation>Kappa</translation>
</message>
<message>
  <source>Samples that the map was trained on</source>
  <translation>Échantillons ayant servi à entraîner la carte</translation>
</message>
<message>
  <source>Half of its 95 % confidence interval</source>
  <translation>Moitié de son intervalle de confiance à 95 %</translation>
</message>
<message>
  <source>Assess a flood</source>
  <translation>Évaluer une inondation</translation>
</message>
<message>
  <source>What you need: the result of Map a flood, and whichever of these you have, in any CRS: districts, layers of buildings, roads or fields, a raster of people per pixel, and an elevation model.
What you get: a brief that prints on one page, with the flooded area, the people and the features under water, in all and by district; if you wish, the affected features and the water's depth.</source>
  <translation>Ce qu'il faut : le résultat de Cartographier une inondation et, dans n'importe quel SCR, ce dont vous disposez : districts, couches de bâtiments, de routes ou de parcelles, raster d'habitants par pixel, modèle d'altitude.
Ce que vous obtenez : une note qui s'imprime sur une page, avec la surface inondée, les habitants et les entités sous l'eau, au total et par district ; au besoin, les entités touchées et la hauteur d'eau.</translation>
</message>
<message>
  <source>flood,impact,exposure,damage,population,depth,report,disaster</source>
  <translation>inondation,impact,exposition,dégâts,population,profondeur,rapport,catastrophe</translation>
</message>
<message>
  <source>Flood map</source>
  <translation>Carte d'inondation</translation>
</message>
<message>
  <source>Districts</source>
  <translation>Districts</translation>
</message>
<message>
  <source>Field with the districts' names</source>
  <translation>Champ des noms de districts</translation>
</message>
<message>
  <source>Buildings, roads and other layers</source>
  <translation>Bâtiments, routes et autres couches</translation>
</message>
<message>
  <source>People per pixel</source>
  <translation>Habitants par pixel</translation>
</message>
<message>
  <source>Elevation in metres (for the water's depth)</source>
  <translation>Altitude en mètres (pour la hauteur d'eau)</translation>
</message>
<message>
  <source>Title of the brief</source>
  <translation>Titre de la note</translation>
</message>
<message>
  <source>Impact by district</source>
  <translation>Impact par district</translation>
</message>
<message>
  <source>Affected features</source>
  <translation>Entités touchées</translation>
</message>
<message>
  <source>Water depth</source>
  <translation>Hauteur d'eau</translation>
</message>
<message>
  <source>Flooded (km²)</source>
  <translation>Inondé (km²)</translation>
</message>
<message>
  <source>Share observed (0 to 1)</source>
  <translation>Part observée (0 à 1)</translation>
</message>
<message>
  <source>People affected</source>
  <translation>Habitants touchés</translation>
</message>
<message>
  <source>Number of affected features</source>
  <translation>Nombre d'entités touchées</translation>
</message>
<message>
  <source>Flooded lines (km)</source>
  <translation>Lignes inondées (km)</translation>
</message>
<message>
  <source>Flooded polygons (ha)</source>
  <translation>Polygones inondés (ha)</translation>
</message>
<message>
  <source>Run a job on a folder</source>
  <translation>Lancer une tâche sur un dossier</translation>
</message>
<message>
  <source>What you need: a folder of scenes or products. To spread the work over a cluster, give the address of a Dask scheduler whose workers have RS Deep and see the same paths.
What you get: a result for each scene and a summary table. A bad file is reported and passed over. Run it again after an interruption, and finished scenes are not redone.</source>
  <translation>Ce qu'il faut : un dossier de scènes ou de produits. Pour répartir le travail sur une grappe, donnez l'adresse d'un ordonnanceur Dask dont les nœuds ont RS Deep et voient les mêmes chemins.
Ce que vous obtenez : un résultat par scène et un tableau récapitulatif. Un mauvais fichier est signalé et ignoré. Relancé après une interruption, il ne refait pas les scènes terminées.</translation>
</message>
<message>
  <source>batch,folder,archive,many,resume,dask,cluster</source>
  <translation>lot,dossier,archive,plusieurs,reprendre,dask,grappe</translation>
</message>
<message>
  <source>Job</source>
  <translation>Tâche</translation>
</message>
<message>
  <source>Extract water</source>
  <translation>Extraire l'eau</translation>
</message>
<message>
  <source>Classify scenes</source>
  <translation>Classer des scènes</translation>
</message>
<message>
  <source>Classify hyperspectral image</source>
  <translation>Classer une image hyperspectrale</translation>
</message>
<message>
  <source>Map a flood</source>
  <translation>Cartographier une inondation</translation>
</message>
<message>
  <source>Folder of scenes</source>
  <translation>Dossier de scènes</translation>
</message>
<message>
  <source>Only files named like this (such as *.tif)</source>
  <translation>Seulement les fichiers nommés ainsi (comme *.tif)</translation>
</message>
<message>
  <source>Before (imagery or a water mask)</source>
  <translation>Avant (image ou masque d'eau)</translation>
</message>
<message>
  <source>Address of a Dask scheduler</source>
  <translation>Adresse d'un ordonnanceur Dask</translation>
</message>
<message>
  <source>Folder for the results</source>
  <translation>Dossier des résultats</translation>
</message>
<message>
  <source>Summary table</source>
  <translation>Tableau récapitulatif</translation>
</message>
<message>
  <source>Scenes done</source>
  <translation>Scènes terminées</translation>
</message>
<message>
  <source>Scenes that failed</source>
  <translation>Scènes en échec</translation>
</message>
<message>
  <source>This job needs {parameter}.</source>
  <translation>Cette tâche a besoin de {parameter}.</translation>
</message>
<message>
  <source>Gives each pixel a class, and optionally the probability that it is right. A model applies to any image that covers its wavelengths. Without one, a bundled model makes a first map of built or bare ground, vegetation and water from a reflectance cube. On a city that it never saw, it got 85 % of the pixels right. For your own classes and a better map, use Supervised classification.</source>
  <translation>Donne à chaque pixel une classe et, si vous le souhaitez, la probabilité qu'elle soit juste. Un modèle s'applique à toute image qui couvre ses longueurs d'onde. Sans modèle, un modèle fourni dresse une première carte du sol bâti ou nu, de la végétation et de l'eau à partir d'un cube de réflectance. Sur une ville qu'il n'avait jamais vue, il a bien classé 85 % des pixels. Pour vos propres classes et une meilleure carte, utilisez Classification supervisée.</translation>
</message>
<message>
  <source>Match the brightness to that of the training image</source>
  <translation>Ajuster la luminosité à celle de l'image d'entraînement</translation>
</message>
<message>
  <source>Classify a folder of images</source>
  <translation>Classer un dossier d'images</translation>
</message>
<message>
  <source>What you need: a folder of image chips, each of one scene. Images without a ground resolution get the aerial model unless you choose another.
What you get: a table with each file's class, a confidence and the runner-up. Files that cannot be read are named in the log and passed over.</source>
  <translation>Ce qu'il faut : un dossier d'imagettes, chacune d'une scène. Les images sans résolution reçoivent le modèle aérien, sauf autre choix.
Ce que vous obtenez : un tableau avec la classe de chaque fichier, une confiance et le second choix. Les fichiers illisibles sont cités dans le journal et ignorés.</translation>
</message>
<message>
  <source>scene,chips,images,folder,classification</source>
  <translation>scène,imagettes,images,dossier,classification</translation>
</message>
<message>
  <source>Folder of images</source>
  <translation>Dossier d'images</translation>
</message>
<message>
  <source>Classes of the images</source>
  <translation>Classes des images</translation>
</message>
<message>
  <source>Images</source>
  <translation>Images</translation>
</message>
<message>
  <source>Supervised classification</source>
  <translation>Classification supervisée</translation>
</message>
<message>
  <source>What you need: an image (colour, multispectral, radar or hyperspectral) and a few polygons or points of each class, spread over it. Three or more a class are best.
What you get: a land-cover map and a report; if you wish, the confidence, the areas and the model. There is nothing to tune: a random forest and DWS-MKL are both trained, and validation chooses between them and sets the smoothing. Where the map is wrong, add a polygon there and run it again.</source>
  <translation>Ce qu'il vous faut : une image (couleur, multispectrale, radar ou hyperspectrale) et quelques polygones ou points de chaque classe, répartis sur celle-ci. Trois ou plus par classe valent mieux.
Ce que vous obtenez : une carte d'occupation du sol et un rapport ; si vous le souhaitez, la confiance, les surfaces et le modèle. Il n'y a rien à régler : une forêt aléatoire et DWS-MKL sont entraînés, et la validation choisit entre eux et règle le lissage. Là où la carte se trompe, ajoutez un polygone et relancez.</translation>
</message>
<message>
  <source>supervised,land cover,random forest,multispectral,training areas</source>
  <translation>supervisée,occupation du sol,forêt aléatoire,multispectral,zones d'entraînement</translation>
</message>
<message>
  <source>What you need: an orthophoto, or satellite imagery of up to 32 m a pixel, with red, green and blue. The bundled models know 24 kinds of land use from the air and 13 from orbit; Train a scene model gives you classes of your own.
What you get: a grid of cells, or your own polygons, each with its class, a confidence and the runner-up. Cells unlike anything the model knows are marked uncertain.</source>
  <translation>Ce qu'il faut : une orthophoto, ou une image satellite jusqu'à 32 m par pixel, avec rouge, vert et bleu. Les modèles fournis connaissent 24 usages du sol vus d'avion et 13 vus d'orbite ; Entraîner un modèle de scènes vous donne vos propres classes.
Ce que vous obtenez : une grille de cellules, ou vos polygones, avec la classe, une confiance et le second choix. Les cellules étrangères à ce que le modèle connaît sont marquées incertaines.</translation>
</message>
<message>
  <source>scene,land use,land cover,classification,orthophoto,aerial,jm-net</source>
  <translation>scène,usage du sol,occupation du sol,classification,orthophoto,aérien,jm-net</translation>
</message>
<message>
  <source>Polygons to classify instead of a grid</source>
  <translation>Polygones à classer au lieu d'une grille</translation>
</message>
<message>
  <source>Overlap of cells (%)</source>
  <translation>Recouvrement des cellules (%)</translation>
</message>
<message>
  <source>Scene raster</source>
  <translation>Raster des scènes</translation>
</message>
<message>
  <source>Area by class</source>
  <translation>Surface par classe</translation>
</message>
<message>
  <source>Cells</source>
  <translation>Cellules</translation>
</message>
<message>
  <source>Uncertain cells</source>
  <translation>Cellules incertaines</translation>
</message>
<message>
  <source>What you need: one image: Sentinel-2, Landsat, HLS, calibrated Sentinel-1, RGB + NIR or plain RGB. Any band file of a product stands for the whole product. The bands, their units and the model are found for you.
What you get: a map of water (1), land (0) and nodata or thick cloud (255), and the water's area; if you wish, its probability and its polygons.</source>
  <translation>Ce qu'il faut : une image : Sentinel-2, Landsat, HLS, Sentinel-1 étalonnée, RVB + PIR ou simple RVB. Tout fichier de bande vaut pour le produit entier. Les bandes, leurs unités et le modèle sont trouvés pour vous.
Ce que vous obtenez : une carte de l'eau (1), de la terre (0) et des zones sans données ou sous nuage épais (255), et la surface en eau ; au besoin, sa probabilité et ses polygones.</translation>
</message>
<message>
  <source>water,lake,river,flood,mask,sentinel,landsat,radar,ndwi</source>
  <translation>eau,lac,rivière,inondation,masque,sentinel,landsat,radar,ndwi</translation>
</message>
<message>
  <source>Water</source>
  <translation>Eau</translation>
</message>
<message>
  <source>Probability of water</source>
  <translation>Probabilité d'eau</translation>
</message>
<message>
  <source>Water polygons</source>
  <translation>Polygones d'eau</translation>
</message>
<message>
  <source>Water (km²)</source>
  <translation>Eau (km²)</translation>
</message>
<message>
  <source>Nodata or cloud (km²)</source>
  <translation>Sans données ou nuages (km²)</translation>
</message>
<message>
  <source>Find similar places</source>
  <translation>Trouver des lieux similaires</translation>
</message>
<message>
  <source>What you need: imagery with red, green and blue, and a point or a polygon on what you are looking for, or a few.
What you get: a heat map of cells, each with its similarity to your examples and its rank. A second search of the same image is much faster than the first.</source>
  <translation>Ce qu'il faut : une image avec rouge, vert et bleu, et un ou quelques points ou polygones sur ce que vous cherchez.
Ce que vous obtenez : une carte de chaleur de cellules, chacune avec sa similarité à vos exemples et son rang. Une seconde recherche dans la même image est bien plus rapide que la première.</translation>
</message>
<message>
  <source>scene,similar,search,example,retrieval,heat map</source>
  <translation>scène,similaire,rechercher,exemple,recherche d'images,carte de chaleur</translation>
</message>
<message>
  <source>Examples (points or polygons)</source>
  <translation>Exemples (points ou polygones)</translation>
</message>
<message>
  <source>Similar places</source>
  <translation>Lieux similaires</translation>
</message>
<message>
  <source>Install dependencies</source>
  <translation>Installer les dépendances</translation>
</message>
<message>
  <source>You need an internet connection, and no administrator. You get the Python packages that RS Deep uses, in your QGIS profile and ready without a restart. Nothing that QGIS brings is changed.</source>
  <translation>Il vous faut une connexion internet, mais pas d'administrateur. Vous obtenez les paquets Python de RS Deep, dans votre profil QGIS et prêts sans redémarrage. Rien de ce que fournit QGIS n'est modifié.</translation>
</message>
<message>
  <source>install,setup,packages,pip,onnxruntime,torch</source>
  <translation>installer,configuration,paquets,pip,onnxruntime,torch</translation>
</message>
<message>
  <source>Packages for</source>
  <translation>Paquets pour</translation>
</message>
<message>
  <source>Installed packages</source>
  <translation>Paquets installés</translation>
</message>
<message>
  <source>The packages are in {folder}.</source>
  <translation>Les paquets sont dans {folder}.</translation>
</message>
<message>
  <source>Everything is installed already.</source>
  <translation>Tout est déjà installé.</translation>
</message>
<message>
  <source>What you need: an image or a water mask (1 water, 0 land) from during the flood, and one from before it. Polygons of the usual water, or a raster of its occurrence, can stand in for the earlier one. Add more images of either date to join tiles, or to let radar fill what cloud hid.
What you get: a map of dry land (0), water on both dates (1), flooded (2), receded (3) and not observed (255), with the areas, also by district if you give districts. Assess a flood makes a brief of it.</source>
  <translation>Ce qu'il faut : une image ou un masque d'eau (1 eau, 0 terre) pendant l'inondation, et une autre d'avant. Des polygones de l'eau habituelle, ou un raster de son occurrence, peuvent remplacer celle d'avant. Ajoutez des images à l'une ou l'autre date pour assembler des tuiles ou combler les nuages par le radar.
Ce que vous obtenez : une carte de la terre sèche (0), de l'eau aux deux dates (1), de l'inondé (2), de l'eau retirée (3) et du non observé (255), avec les surfaces, aussi par district si vous en donnez. Évaluer une inondation en tire une note.</translation>
</message>
<message>
  <source>flood,inundation,change,disaster,water,sentinel,radar</source>
  <translation>inondation,crue,changement,catastrophe,eau,sentinel,radar</translation>
</message>
<message>
  <source>In place of an earlier image, or for the ground that it did not see.</source>
  <translation>À la place d'une image antérieure, ou pour le terrain qu'elle n'a pas vu.</translation>
</message>
<message>
  <source>Tiles, or images that fill clouds. Each pixel comes from the first image that saw it.</source>
  <translation>Des tuiles, ou des images qui comblent les nuages. Chaque pixel vient de la première image qui l'a vu.</translation>
</message>
<message>
  <source>The same as after</source>
  <translation>Le même qu'après</translation>
</message>
<message>
  <source>After (imagery or a water mask)</source>
  <translation>Après (image ou masque d'eau)</translation>
</message>
<message>
  <source>More images from before</source>
  <translation>Autres images d'avant</translation>
</message>
<message>
  <source>More images from after</source>
  <translation>Autres images d'après</translation>
</message>
<message>
  <source>Polygons of the usual water</source>
  <translation>Polygones de l'eau habituelle</translation>
</message>
<message>
  <source>Water occurrence (0 to 100)</source>
  <translation>Occurrence de l'eau (0 à 100)</translation>
</message>
<message>
  <source>Least occurrence of the usual water (%)</source>
  <translation>Occurrence minimale de l'eau habituelle (%)</translation>
</message>
<message>
  <source>Your own cloud mask for the image after</source>
  <translation>Votre propre masque de nuages pour l'image d'après</translation>
</message>
<message>
  <source>Your own cloud mask for the image before</source>
  <translation>Votre propre masque de nuages pour l'image d'avant</translation>
</message>
<message>
  <source>Bands of the image before, if they differ</source>
  <translation>Bandes de l'image d'avant, si elles diffèrent</translation>
</message>
<message>
  <source>Bands of more images that are unlike the first</source>
  <translation>Bandes des autres images qui diffèrent de la première</translation>
</message>
<message>
  <source>Model for the image before, if it differs</source>
  <translation>Modèle pour l'image d'avant, s'il diffère</translation>
</message>
<message>
  <source>Bundled model for the image before</source>
  <translation>Modèle fourni pour l'image d'avant</translation>
</message>
<message>
  <source>Flood</source>
  <translation>Inondation</translation>
</message>
<message>
  <source>Flood polygons</source>
  <translation>Polygones d'inondation</translation>
</message>
<message>
  <source>Areas by district</source>
  <translation>Surfaces par district</translation>
</message>
<message>
  <source>Source of each pixel</source>
  <translation>Source de chaque pixel</translation>
</message>
<message>
  <source>Receded (km²)</source>
  <translation>Eau retirée (km²)</translation>
</message>
<message>
  <source>Water on both dates (km²)</source>
  <translation>Eau aux deux dates (km²)</translation>
</message>
<message>
  <source>Give an image from during the flood (AFTER), and one of BEFORE, USUAL_WATER and OCCURRENCE.</source>
  <translation>Donnez une image prise pendant l'inondation (AFTER), et l'un de BEFORE, USUAL_WATER ou OCCURRENCE.</translation>
</message>
<message>
  <source>Match spectra to a library</source>
  <translation>Comparer les spectres à une bibliothèque</translation>
</message>
<message>
  <source>You need a reflectance cube and a spectral library, ENVI or CSV; one spectrum of each material is enough. You get a map of each pixel's best match, whatever its brightness, with 0 for no match; if you wish, the fit. For minerals, compare absorption features in a range such as 2000 to 2450 nm.</source>
  <translation>Il vous faut un cube de réflectance et une bibliothèque spectrale, ENVI ou CSV ; un spectre par matériau suffit. Vous obtenez une carte de la meilleure correspondance de chaque pixel, quelle que soit sa luminosité, avec 0 s'il n'y en a pas ; si vous le souhaitez, l'ajustement. Pour les minéraux, comparez les bandes d'absorption dans un intervalle tel que 2000 à 2450 nm.</translation>
</message>
<message>
  <source>Spectral library</source>
  <translation>Bibliothèque spectrale</translation>
</message>
<message>
  <source>Spectral angle</source>
  <translation>Angle spectral</translation>
</message>
<message>
  <source>Absorption features (continuum removed)</source>
  <translation>Bandes d'absorption (continuum retiré)</translation>
</message>
<message>
  <source>Widest angle in degrees (if empty 10, for features 35)</source>
  <translation>Angle maximal en degrés (vide : 10 ; absorptions : 35)</translation>
</message>
<message>
  <source>Lowest wavelength (nm)</source>
  <translation>Longueur d'onde minimale (nm)</translation>
</message>
<message>
  <source>Highest wavelength (nm)</source>
  <translation>Longueur d'onde maximale (nm)</translation>
</message>
<message>
  <source>Class column of the library's table</source>
  <translation>Colonne de classe de la table de la bibliothèque</translation>
</message>
<message>
  <source>Best match</source>
  <translation>Meilleure correspondance</translation>
</message>
<message>
  <source>Areas by class</source>
  <translation>Surfaces par classe</translation>
</message>
<message>
  <source>Monitor water</source>
  <translation>Suivre l'eau</translation>
</message>
<message>
  <source>What you need: images or water masks of one place on several dates, from any sensors. Dates are read from their metadata or their names, and tiles of one date are joined. Add polygons of your lakes for a series of each.
What you get: a map of how often each pixel was water (0 to 1) on the dates when it was seen, a table of the water's area by date with an estimate of what cloud hid, and a plot of it.</source>
  <translation>Ce qu'il faut : des images ou des masques d'eau d'un lieu à plusieurs dates, de tout capteur. Les dates sont lues dans les métadonnées ou les noms, et les tuiles d'une date sont assemblées. Ajoutez les polygones de vos lacs pour une série par lac.
Ce que vous obtenez : une carte de la fréquence à laquelle chaque pixel était en eau (0 à 1) aux dates où il a été vu, une table de la surface en eau par date avec une estimation de ce que les nuages ont caché, et son graphique.</translation>
</message>
<message>
  <source>water,time series,frequency,occurrence,reservoir,drought</source>
  <translation>eau,série temporelle,fréquence,occurrence,réservoir,sécheresse</translation>
</message>
<message>
  <source>Imagery of each date</source>
  <translation>Images de chaque date</translation>
</message>
<message>
  <source>Lakes</source>
  <translation>Lacs</translation>
</message>
<message>
  <source>Field with the lakes' names</source>
  <translation>Champ des noms de lacs</translation>
</message>
<message>
  <source>Water frequency</source>
  <translation>Fréquence de l'eau</translation>
</message>
<message>
  <source>Water area by date</source>
  <translation>Surface en eau par date</translation>
</message>
<message>
  <source>Water area by lake</source>
  <translation>Surface en eau par lac</translation>
</message>
<message>
  <source>Dates observed</source>
  <translation>Dates observées</translation>
</message>
<message>
  <source>Open a satellite product</source>
  <translation>Ouvrir un produit satellite</translation>
</message>
<message>
  <source>What you need: a Sentinel-2, Landsat or HLS product as you downloaded it: its archive, its metadata file or any one of its band files.
What you get: one layer with all its bands aligned, named and scaled to reflectance, and its cloud mask. It refers to the product's files, so keep those.</source>
  <translation>Ce qu'il faut : un produit Sentinel-2, Landsat ou HLS tel que téléchargé : son archive, ses métadonnées ou l'un de ses fichiers de bande.
Ce que vous obtenez : une couche avec toutes ses bandes alignées, nommées et mises en réflectance, et son masque de nuages. Elle renvoie aux fichiers du produit : gardez-les.</translation>
</message>
<message>
  <source>sentinel,landsat,hls,safe,mtl,import,stack,bands</source>
  <translation>sentinel,landsat,hls,safe,mtl,importer,empiler,bandes</translation>
</message>
<message>
  <source>Archive, metadata file or band file</source>
  <translation>Archive, fichier de métadonnées ou de bande</translation>
</message>
<message>
  <source>Product</source>
  <translation>Produit</translation>
</message>
<message>
  <source>Sample a map</source>
  <translation>Échantillonner une carte</translation>
</message>
<message>
  <source>You need a class map, raster or polygons. You get random points in each class, as many as the margin of error needs. Write each point's true class in the field reference, then give the points to Assess accuracy for an honest accuracy and areas with confidence intervals.</source>
  <translation>Il vous faut une carte de classes, raster ou polygones. Vous obtenez des points aléatoires dans chaque classe, autant que la marge d'erreur l'exige. Écrivez la vraie classe de chaque point dans le champ reference, puis donnez les points à Évaluer la précision pour obtenir une précision honnête et des surfaces avec intervalles de confiance.</translation>
</message>
<message>
  <source>accuracy,validation,stratified,random,sample,points</source>
  <translation>précision,validation,stratifié,aléatoire,échantillon,points</translation>
</message>
<message>
  <source>Margin of error of the overall accuracy (± %)</source>
  <translation>Marge d'erreur de la précision globale (± %)</translation>
</message>
<message>
  <source>Expected accuracy (%)</source>
  <translation>Précision attendue (%)</translation>
</message>
<message>
  <source>Fewest points in a class</source>
  <translation>Minimum de points par classe</translation>
</message>
<message>
  <source>Random seed</source>
  <translation>Graine aléatoire</translation>
</message>
<message>
  <source>0 is a class, even if the map does not name it</source>
  <translation>0 est une classe, même si la carte ne la nomme pas</translation>
</message>
<message>
  <source>Sample</source>
  <translation>Échantillon</translation>
</message>
<message>
  <source>Train hyperspectral model</source>
  <translation>Entraîner un modèle hyperspectral</translation>
</message>
<message>
  <source>Learns your classes from a hyperspectral or multispectral image and labelled points, polygons or pixels, or from an ENVI spectral library. Ten points a class are enough to start; spread them over the image. There is nothing to tune: how much spatial context helps is found by validation on held-out blocks, and the report gives that accuracy. Apply the model with Classify hyperspectral image.</source>
  <translation>Apprend vos classes d'une image hyperspectrale ou multispectrale et de points, polygones ou pixels étiquetés, ou d'une bibliothèque spectrale ENVI. Dix points par classe suffisent pour commencer ; répartissez-les sur l'image. Rien à régler : le contexte spatial utile est trouvé par validation sur des blocs réservés, et le rapport donne cette précision. Appliquez le modèle avec Classer une image hyperspectrale.</translation>
</message>
<message>
  <source>Spectral library (instead of labels)</source>
  <translation>Bibliothèque spectrale (au lieu d'étiquettes)</translation>
</message>
<message>
  <source>Depth (empty to choose it)</source>
  <translation>Profondeur (vide : automatique)</translation>
</message>
<message>
  <source>Width (empty to choose it)</source>
  <translation>Largeur (vide : automatique)</translation>
</message>
<message>
  <source>Give either labels or a spectral library, not both.</source>
  <translation>Donnez des étiquettes ou une bibliothèque spectrale, pas les deux.</translation>
</message>
<message>
  <source>Train a scene model</source>
  <translation>Entraîner un modèle de scènes</translation>
</message>
<message>
  <source>What you need: about ten examples of each of your classes: points or polygons on an image, or a folder with a subfolder of images for each class. On an image, one class is enough.
What you get: in seconds, a model file for Classify scenes, and a report of its accuracy on examples that were left out. It can map the image in the same run.</source>
  <translation>Ce qu'il faut : une dizaine d'exemples par classe : des points ou polygones sur une image, ou un dossier avec un sous-dossier d'images par classe. Sur une image, une seule classe suffit.
Ce que vous obtenez : en quelques secondes, un modèle pour Classer des scènes et un rapport de sa précision sur des exemples réservés. Il peut cartographier l'image dans la même exécution.</translation>
</message>
<message>
  <source>scene,train,few-shot,svm,fine-tune,jm-net,labels</source>
  <translation>scène,entraîner,peu d'exemples,svm,affiner,jm-net,étiquettes</translation>
</message>
<message>
  <source>Folder with a subfolder for each class (instead of imagery)</source>
  <translation>Dossier avec un sous-dossier par classe (au lieu d'une image)</translation>
</message>
<message>
  <source>Features and SVM (seconds)</source>
  <translation>Caractéristiques et SVM (secondes)</translation>
</message>
<message>
  <source>Fine-tune (minutes)</source>
  <translation>Affinage (minutes)</translation>
</message>
<message>
  <source>JM-Net from scratch (needs hundreds of examples)</source>
  <translation>JM-Net depuis zéro (demande des centaines d'exemples)</translation>
</message>
<message>
  <source>Epochs of a network's training</source>
  <translation>Époques d'entraînement d'un réseau</translation>
</message>
<message>
  <source>Give either imagery with labels (INPUT) or a folder of examples (FOLDER).</source>
  <translation>Donnez soit une image avec étiquettes (INPUT), soit un dossier d'exemples (FOLDER).</translation>
</message>
<message>
  <source>Train a water model</source>
  <translation>Entraîner un modèle d'eau</translation>
</message>
<message>
  <source>What you need: an image, and some points or polygons of water (1) and of land (0) where the bundled model goes wrong and where it is right. You need not label everything.
What you get: a model file for Extract water, a report on labels that were left out of training and on what changed elsewhere, and if you wish the new map. To see the map change as you click, use Raster &gt; RS Deep &gt; Teach.</source>
  <translation>Ce qu'il faut : une image et quelques points ou polygones d'eau (1) et de terre (0), là où le modèle fourni se trompe et là où il a raison. Inutile de tout étiqueter.
Ce que vous obtenez : un modèle pour Extraire l'eau, un rapport sur des étiquettes exclues de l'entraînement et sur ce qui a changé ailleurs, et si vous le souhaitez la nouvelle carte. Pour voir la carte changer à chaque clic, utilisez Raster &gt; RS Deep &gt; Enseigner.</translation>
</message>
<message>
  <source>water,train,fine-tune,deep learning,labels</source>
  <translation>eau,entraîner,affiner,apprentissage profond,étiquettes</translation>
</message>
<message>
  <source>Train the full ResNet-34 network (hours without a GPU)</source>
  <translation>Entraîner le réseau ResNet-34 complet (des heures sans GPU)</translation>
</message>
<message>
  <source>Correct (seconds, and needs no torch)</source>
  <translation>Corriger (secondes, sans torch)</translation>
</message>
<message>
  <source>ImageNet weights for the full network (empty to fetch them)</source>
  <translation>Poids ImageNet du réseau complet (vide pour les télécharger)</translation>
</message>
<message>
  <source>Classes that are water (comma-separated)</source>
  <translation>Classes qui sont de l'eau (séparées par des virgules)</translation>
</message>
<message>
  <source>Training steps</source>
  <translation>Pas d'entraînement</translation>
</message>
<message>
  <source>Water IoU</source>
  <translation>IoU de l'eau</translation>
</message>
<message>
  <source>Changed outside the labels</source>
  <translation>Changement hors des étiquettes</translation>
</message>
<message>
  <source>{name} gave no picture of the extent: check the connection, or save the layer as a GeoTIFF.</source>
  <translation>{name} n'a donné aucune image de l'emprise : vérifiez la connexion, ou enregistrez la couche en GeoTIFF.</translation>
</message>
<message>
  <source>{name} is a basemap: give an extent (EXTENT) and a pixel size (RESOLUTION).</source>
  <translation>{name} est un fond de carte : donnez une emprise (EXTENT) et une taille de pixel (RESOLUTION).</translation>
</message>
<message>
  <source>That is {width} x {height} pixels of {name}: choose a smaller extent or larger pixels.</source>
  <translation>Cela fait {width} x {height} pixels de {name} : choisissez une emprise plus petite ou des pixels plus grands.</translation>
</message>
<message>
  <source>Choose a model to see its card.</source>
  <translation>Choisissez un modèle pour voir sa fiche.</translation>
</message>
<message>
  <source>Model</source>
  <translation>Modèle</translation>
</message>
<message>
  <source>The bundled model that suits the imagery will run</source>
  <translation>Le modèle fourni adapté à l'image sera exécuté</translation>
</message>
<message>
  <source>Resolution</source>
  <translation>Résolution</translation>
</message>
<message>
  <source>Scores</source>
  <translation>Scores</translation>
</message>
<message>
  <source>Licence</source>
  <translation>Licence</translation>
</message>
<message>
  <source>In calibrated satellite imagery with a near infrared band. Turn it off if bright ground is taken for cloud.</source>
  <translation>Dans les images satellite étalonnées ayant une bande proche infrarouge. Désactivez-le si un sol clair est pris pour des nuages.</translation>
</message>
<message>
  <source>Find cloud and its shadow</source>
  <translation>Chercher les nuages et leurs ombres</translation>
</message>
<message>
  <source>0 for clear ground and 1 for cloud, on any grid, or a product's SCL, QA_PIXEL or Fmask file.</source>
  <translation>0 pour le sol dégagé et 1 pour les nuages, sur n'importe quelle grille, ou le fichier SCL, QA_PIXEL ou Fmask d'un produit.</translation>
</message>
<message>
  <source>Your own cloud mask</source>
  <translation>Votre propre masque de nuages</translation>
</message>
<message>
  <source>{name} has no file and {width} x {height} pixels: save the part that you need as a GeoTIFF.</source>
  <translation>{name} n'a pas de fichier et mesure {width} x {height} pixels : enregistrez la partie utile en GeoTIFF.</translation>
</message>
<message>
  <source>{name} gave no values: check the layers that it is made of, or save it as a GeoTIFF.</source>
  <translation>{name} n'a donné aucune valeur : vérifiez les couches qui le composent, ou enregistrez-le en GeoTIFF.</translation>
</message>
<message>
  <source>{output} of {input}</source>
  <translation>{output} de {input}</translation>
</message>
<message>
  <source>points</source>
  <translation>points</translation>
</message>
<message>
  <source>lines</source>
  <translation>lignes</translation>
</message>
<message>
  <source>polygons</source>
  <translation>polygones</translation>
</message>
<message>
  <source>Running models (onnxruntime)</source>
  <translation>Exécuter des modèles (onnxruntime)</translation>
</message>
<message>
  <source>Training classifiers (also onnx and scikit-learn)</source>
  <translation>Entraîner des classifieurs (aussi onnx et scikit-learn)</translation>
</message>
<message>
  <source>Training networks (also torch, a download of up to 3 GB)</source>
  <translation>Entraîner des réseaux (aussi torch, jusqu'à 3 Go à télécharger)</translation>
</message>
<message>
  <source>Finding versions that suit this QGIS.</source>
  <translation>Recherche des versions adaptées à ce QGIS.</translation>
</message>
<message>
  <source>Installing {packages}.</source>
  <translation>Installation de {packages}.</translation>
</message>
<message>
  <source>The packages do not load in this QGIS, so they were removed again ({reason}).</source>
  <translation>Les paquets ne se chargent pas dans ce QGIS et ont été retirés ({reason}).</translation>
</message>
<message>
  <source>This Python has no pip: install your system's package python3-pip, then try again.</source>
  <translation>Ce Python n'a pas pip : installez le paquet python3-pip de votre système, puis réessayez.</translation>
</message>
<message>
  <source>Nothing was installed: check the internet connection and the proxy, then try again ({reason}).</source>
  <translation>Rien n'a été installé : vérifiez la connexion internet et le proxy, puis réessayez ({reason}).</translation>
</message>
<message>
  <source>Install</source>
  <translation>Installer</translation>
</message>
<message>
  <source>{purpose} needs a download into your QGIS profile.</source>
  <translation>{purpose} demande un téléchargement dans votre profil QGIS.</translation>
</message>
<message>
  <source>Cancel</source>
  <translation>Annuler</translation>
</message>
<message>
  <source>Installing. You can go on working.</source>
  <translation>Installation en cours. Vous pouvez continuer à travailler.</translation>
</message>
<message>
  <source>Installed. The algorithms are in the Processing Toolbox.</source>
  <translation>Installé. Les algorithmes sont dans la boîte à outils de traitements.</translation>
</message>
<message>
  <source>The Python {version} of QGIS was not found in {folder}: install the packages with pip yourself.</source>
  <translation>Le Python {version} de QGIS est introuvable dans {folder} : installez vous-même les paquets avec pip.</translation>
</message>
<message>
  <source>Nothing was installed: this system allows paths of {limit} characters, and {file} is longer. Start QGIS with --profiles-path and a short folder, then try again.</source>
  <translation>Rien n’a été installé : ce système admet des chemins de {limit} caractères, et {file} est plus long. Lancez QGIS avec --profiles-path et un dossier au chemin court, puis réessayez.</translation>
</message>
<message>
  <source>Use a model trained in this project…</source>
  <translation>Utiliser un modèle entraîné dans ce projet…</translation>
</message>
<message>
  <source>Imagery</source>
  <translation>Image</translation>
</message>
<message>
  <source>More imagery to learn from</source>
  <translation>Autres images pour l'apprentissage</translation>
</message>
<message>
  <source>Only to override how the imagery is read: bands, as in blue=1,green=2,red=3,nir=4 or vv=1,vh=2; units, as in scale=0.0001,offset=-0.1 or units=picture (or db, power, amplitude); and fill, as in nodata=-9999.</source>
  <translation>Seulement pour changer la lecture de l'image : bandes, comme blue=1,green=2,red=3,nir=4 ou vv=1,vh=2 ; unités, comme scale=0.0001,offset=-0.1 ou units=picture (ou db, power, amplitude) ; et remplissage, comme nodata=-9999.</translation>
</message>
<message>
  <source>Model (empty for the best bundled one)</source>
  <translation>Modèle (vide : le meilleur modèle fourni)</translation>
</message>
<message>
  <source>Bundled model</source>
  <translation>Modèle fourni</translation>
</message>
<message>
  <source>The best for the imagery</source>
  <translation>Le meilleur pour l'image</translation>
</message>
<message>
  <source>Extent</source>
  <translation>Emprise</translation>
</message>
<message>
  <source>Only inside these polygons</source>
  <translation>Seulement dans ces polygones</translation>
</message>
<message>
  <source>Pixel size in metres (for a basemap only)</source>
  <translation>Taille de pixel en mètres (fond de carte seulement)</translation>
</message>
<message>
  <source>Labelled points or polygons</source>
  <translation>Points ou polygones étiquetés</translation>
</message>
<message>
  <source>Class field</source>
  <translation>Champ de classe</translation>
</message>
<message>
  <source>Label raster (instead of points or polygons)</source>
  <translation>Raster d'étiquettes (au lieu de points ou polygones)</translation>
</message>
<message>
  <source>Trained model</source>
  <translation>Modèle entraîné</translation>
</message>
<message>
  <source>HTML files</source>
  <translation>Fichiers HTML</translation>
</message>
<message>
  <source>Report</source>
  <translation>Rapport</translation>
</message>
<message>
  <source>All files</source>
  <translation>Tous les fichiers</translation>
</message>
<message>
  <source>ONNX models</source>
  <translation>Modèles ONNX</translation>
</message>
<message>
  <source>To use only some bands, begin with their numbers, as in 1-60,72.</source>
  <translation>Pour n'utiliser que certaines bandes, commencez par leurs numéros, comme dans 1-60,72.</translation>
</message>
<message>
  <source>Spectral libraries</source>
  <translation>Bibliothèques spectrales</translation>
</message>
<message>
  <source>The best in validation</source>
  <translation>La meilleure en validation</translation>
</message>
<message>
  <source>Use spatial context where it helps</source>
  <translation>Utiliser le contexte spatial s'il aide</translation>
</message>
<message>
  <source>Id for pixels unlike any class (empty for the likeliest class)</source>
  <translation>Identifiant des pixels étrangers à toute classe (vide pour la classe la plus probable)</translation>
</message>
<message>
  <source>Smallest area to keep (m²)</source>
  <translation>Plus petite surface à garder (m²)</translation>
</message>
<message>
  <source>Choose how to read it…</source>
  <translation>Choisissez comment la lire…</translation>
</message>
<message>
  <source>Read it another way…</source>
  <translation>La lire autrement…</translation>
</message>
<message>
  <source>This can be read in several ways that give different maps. Choose the one that looks right.</source>
  <translation>Elle peut se lire de plusieurs façons qui donnent des cartes différentes. Choisissez celle qui paraît juste.</translation>
</message>
<message>
  <source>No, each by itself</source>
  <translation>Non, chacune seule</translation>
</message>
<message>
  <source>With its nearest neighbours (a soft Cluster-SVM)</source>
  <translation>Avec ses plus proches voisines (un Cluster-SVM souple)</translation>
</message>
<message>
  <source>Judge like cells together</source>
  <translation>Juger ensemble les cellules semblables</translation>
</message>
<message>
  <source>Cell size in metres</source>
  <translation>Taille des cellules en mètres</translation>
</message>
<message>
  <source>The setting {name} must be a whole number.</source>
  <translation>Le réglage {name} doit être un nombre entier.</translation>
</message>
<message>
  <source>Threads (0 for one a core)</source>
  <translation>Fils d'exécution (0 : un par cœur)</translation>
</message>
<message>
  <source>Memory for a run (MB)</source>
  <translation>Mémoire par exécution (Mo)</translation>
</message>
<message>
  <source>Device</source>
  <translation>Périphérique</translation>
</message>
<message>
  <source>Teach</source>
  <translation>Enseigner</translation>
</message>
<message>
  <source>RS Deep: paint on the imagery, and see the map at once</source>
  <translation>RS Deep : peignez sur l'image et voyez aussitôt la carte</translation>
</message>
<message>
  <source>The keys 1 to 9 choose a class.</source>
  <translation>Les touches 1 à 9 choisissent une classe.</translation>
</message>
<message>
  <source>Name of a new class</source>
  <translation>Nom d'une nouvelle classe</translation>
</message>
<message>
  <source>Add the class</source>
  <translation>Ajouter la classe</translation>
</message>
<message>
  <source>Remove the chosen class and its strokes</source>
  <translation>Supprimer la classe choisie et ses traits</translation>
</message>
<message>
  <source>Paint</source>
  <translation>Peindre</translation>
</message>
<message>
  <source>Check points</source>
  <translation>Vérifier des points</translation>
</message>
<message>
  <source>Click or drag on the map. The right button erases, and the middle one pans.</source>
  <translation>Cliquez ou faites glisser sur la carte. Le bouton droit efface, celui du milieu déplace la vue.</translation>
</message>
<message>
  <source>Undo</source>
  <translation>Annuler le trait</translation>
</message>
<message>
  <source>Show where it is least sure</source>
  <translation>Montrer où il doute le plus</translation>
</message>
<message>
  <source>Save the view as imagery</source>
  <translation>Enregistrer la vue comme image</translation>
</message>
<message>
  <source>Map everything…</source>
  <translation>Tout cartographier…</translation>
</message>
<message>
  <source>Save model…</source>
  <translation>Enregistrer le modèle…</translation>
</message>
<message>
  <source>Advanced</source>
  <translation>Avancé</translation>
</message>
<message>
  <source>Brush</source>
  <translation>Pinceau</translation>
</message>
<message>
  <source>Opacity</source>
  <translation>Opacité</translation>
</message>
<message>
  <source>My own classes</source>
  <translation>Mes propres classes</translation>
</message>
<message>
  <source>Add two or more classes, and paint a little of each.</source>
  <translation>Ajoutez au moins deux classes et peignez un peu de chacune.</translation>
</message>
<message>
  <source>Correct the water map</source>
  <translation>Corriger la carte de l'eau</translation>
</message>
<message>
  <source>Choose Water or Land, and click where the map is wrong.</source>
  <translation>Choisissez Eau ou Terre, puis cliquez là où la carte se trompe.</translation>
</message>
<message>
  <source>Land</source>
  <translation>Terre</translation>
</message>
<message>
  <source>Find more like this</source>
  <translation>Trouver des lieux semblables</translation>
</message>
<message>
  <source>Click on an example of what you are looking for.</source>
  <translation>Cliquez sur un exemple de ce que vous cherchez.</translation>
</message>
<message>
  <source>Example</source>
  <translation>Exemple</translation>
</message>
<message>
  <source>Give each class a name of its own.</source>
  <translation>Donnez à chaque classe un nom distinct.</translation>
</message>
<message>
  <source>Finish editing {name} first.</source>
  <translation>Terminez d'abord l'édition de {name}.</translation>
</message>
<message>
  <source>Labels</source>
  <translation>Étiquettes</translation>
</message>
<message>
  <source>The imagery is not in view.</source>
  <translation>L'image n'est pas dans la vue.</translation>
</message>
<message>
  <source>Add imagery to the project.</source>
  <translation>Ajoutez une image au projet.</translation>
</message>
<message>
  <source>This layer has no file. Zoom to the place, and save the view to teach on.</source>
  <translation>Cette couche n'a pas de fichier. Zoomez sur le lieu et enregistrez la vue pour y enseigner.</translation>
</message>
<message>
  <source>Paint where the map is wrong.</source>
  <translation>Peignez là où la carte se trompe.</translation>
</message>
<message>
  <source>This preview is rough: zoom in for a true one.</source>
  <translation>Cet aperçu est approximatif : zoomez pour un aperçu fidèle.</translation>
</message>
<message>
  <source>Save as</source>
  <translation>Enregistrer sous</translation>
</message>
<message>
  <source>Saved {file}.</source>
  <translation>{file} a été enregistré.</translation>
</message>
<message>
  <source>A class that the map lacks</source>
  <translation>Une classe absente de la carte</translation>
</message>
<message>
  <source>Back</source>
  <translation>Précédent</translation>
</message>
<message>
  <source>Next</source>
  <translation>Suivant</translation>
</message>
<message>
  <source>Run Sample a map, and choose its points here.</source>
  <translation>Lancez Échantillonner une carte, puis choisissez ses points ici.</translation>
</message>
<message>
  <source>Point {number} of {count}; {left} still have no class. Press the key of what you see there.</source>
  <translation>Point {number} sur {count} ; {left} n'ont pas encore de classe. Appuyez sur la touche de ce que vous y voyez.</translation>
</message>
<message>
  <source>Give either a layer of labels (LABELS) or a label raster (LABELS_RASTER).</source>
  <translation>Donnez soit une couche d'étiquettes (LABELS), soit un raster d'étiquettes (LABELS_RASTER).</translation>
</message>
<message>
  <source>Choose the field that holds the labels' classes (FIELD).</source>
  <translation>Choisissez le champ qui contient les classes des étiquettes (FIELD).</translation>
</message>
<message>
  <source>The layer {layer} cannot be opened.</source>
  <translation>Impossible d'ouvrir la couche {layer}.</translation>
</message>
<message>
  <source>Elevation in metres (rules out water on slopes)</source>
  <translation>Altitude en mètres (exclut l'eau sur les pentes)</translation>
</message>
<message>
  <source>Steepest slope with water (degrees)</source>
  <translation>Pente maximale avec de l'eau (degrés)</translation>
</message>
<message>
  <source>If you give the polygons and skip this, it is written beside the main result.</source>
  <translation>Si vous donnez les polygones et ignorez cette sortie, elle est écrite à côté du résultat principal.</translation>
</message>
<message>
  <source>{file} is too large to be a product's metadata.</source>
  <translation>{file} est trop gros pour être les métadonnées d'un produit.</translation>
</message>
<message>
  <source>{name} has {width} x {height} pixels; the limits are {side} a side and {pixels} in all.</source>
  <translation>{name} a {width} x {height} pixels ; les limites sont {side} par côté et {pixels} en tout.</translation>
</message>
<message>
  <source>{name} has {count} bands; the limit is {limit}.</source>
  <translation>{name} a {count} bandes ; la limite est {limit}.</translation>
</message>
<message>
  <source>{name} is stored in blocks of {size} MB, too large for this run's memory: save it as a tiled GeoTIFF, or set the memory (RSDEEP_MEMORY_MB) to {needed} MB.</source>
  <translation>{name} est stocké en blocs de {size} Mo, trop grands pour la mémoire de cette exécution : enregistrez-le en GeoTIFF tuilé, ou réglez la mémoire (RSDEEP_MEMORY_MB) sur {needed} Mo.</translation>
</message>
<message>
  <source>it is shorter than its header says</source>
  <translation>il est plus court que ne l'indique son en-tête</translation>
</message>
<message>
  <source>Opened the product {name} from {count} files.</source>
  <translation>Produit {name} ouvert à partir de {count} fichiers.</translation>
</message>
<message>
  <source>The mask {file} covers other ground than the bands, so it is not used.</source>
  <translation>Le masque {file} couvre un autre terrain que les bandes : il n'est donc pas utilisé.</translation>
</message>
<message>
  <source>{name} cannot be opened as a raster: {reason}.</source>
  <translation>Impossible d'ouvrir {name} comme raster : {reason}.</translation>
</message>
<message>
  <source>{name} holds several rasters: add the one you mean as a layer.</source>
  <translation>{name} contient plusieurs rasters : ajoutez comme couche celui que vous voulez.</translation>
</message>
<message>
  <source>{name} holds complex numbers: make calibrated backscatter of it first.</source>
  <translation>{name} contient des nombres complexes : faites-en d'abord une rétrodiffusion étalonnée.</translation>
</message>
<message>
  <source>The coordinates of {name}, such as {x:.7g}, {y:.7g}, do not fit its CRS, {crs}: set the CRS in which they were measured on the layer, or assign it to the file.</source>
  <translation>Les coordonnées de {name}, telles que {x:.7g}, {y:.7g}, ne correspondent pas à son SCR, {crs} : définissez sur la couche le SCR dans lequel elles ont été mesurées, ou assignez-le au fichier.</translation>
</message>
<message>
  <source>{name} holds {count} scenes: choose a band file of the one you mean.</source>
  <translation>{name} contient {count} scènes : choisissez un fichier de bande de celle que vous voulez.</translation>
</message>
<message>
  <source>{name} is not calibrated backscatter: calibrate and terrain-correct it to sigma0 or gamma0 first (in SNAP, or order an RTC product).</source>
  <translation>{name} n'est pas une rétrodiffusion étalonnée : étalonnez-le et corrigez-le du relief en sigma0 ou gamma0 (dans SNAP, ou commandez un produit RTC).</translation>
</message>
<message>
  <source>{name} is stored in very large blocks, so it is first copied to the temporary folder.</source>
  <translation>{name} est stocké en très grands blocs : il est donc d’abord copié dans le dossier temporaire.</translation>
</message>
<message>
  <source>The band files of {name} do not cover the same ground: {file} differs.</source>
  <translation>Les fichiers de bande de {name} ne couvrent pas le même terrain : {file} diffère.</translation>
</message>
<message>
  <source>{name} cannot be laid over the other raster: their sizes differ and one has no georeference.</source>
  <translation>{name} ne peut pas être superposé à l'autre raster : leurs tailles diffèrent et l'un n'est pas géoréférencé.</translation>
</message>
<message>
  <source>{name} can be read in two ways that give different maps. If it holds {first}, set BANDS to {first_text}. If it holds {second}, set BANDS to {second_text}.</source>
  <translation>{name} peut se lire de deux façons qui donnent des cartes différentes. S'il contient {first}, mettez BANDS à {first_text}. S'il contient {second}, mettez BANDS à {second_text}.</translation>
</message>
<message>
  <source>none could be told</source>
  <translation>aucune n'a été reconnue</translation>
</message>
<message>
  <source>the file's scale</source>
  <translation>l'échelle du fichier</translation>
</message>
<message>
  <source>the file's scale and the values</source>
  <translation>l'échelle du fichier et les valeurs</translation>
</message>
<message>
  <source>the name and the values</source>
  <translation>le nom et les valeurs</translation>
</message>
<message>
  <source>the values</source>
  <translation>les valeurs</translation>
</message>
<message>
  <source>BANDS is not understood at '{text}': give each of {roles} once, as in red=1,green=2,blue=3, and if need be scale, offset, nodata and units ({units}).</source>
  <translation>BANDS n'est pas compris à '{text}' : donnez une fois chacun de {roles}, comme red=1,green=2,blue=3, et au besoin scale, offset, nodata et units ({units}).</translation>
</message>
<message>
  <source>The bands of {name} are on different scales: band {low} reaches {small:.3g} and band {high} {large:.5g}. Bring them to one scale first.</source>
  <translation>Les bandes de {name} sont à des échelles différentes : la bande {low} atteint {small:.3g} et la bande {high} {large:.5g}. Ramenez-les d'abord à une même échelle.</translation>
</message>
<message>
  <source>{name} looks like a picture of radar. Give the backscatter itself, in dB or as power, or if it is an optical picture, set BANDS to "{text}".</source>
  <translation>{name} ressemble à un rendu d'image radar. Donnez la rétrodiffusion elle-même, en dB ou en puissance, ou, s'il s'agit d'une image optique, mettez "{text}" dans BANDS.</translation>
</message>
<message>
  <source>{name} has several bands for {role} ({numbers}), as a stack of dates does: number those that you mean in BANDS, as in {example}.</source>
  <translation>{name} a plusieurs bandes pour {role} ({numbers}), comme une pile de dates : numérotez celles que vous voulez dans BANDS, par exemple {example}.</translation>
</message>
<message>
  <source>band {number} is empty</source>
  <translation>la bande {number} est vide</translation>
</message>
<message>
  <source>The bands of {name} ({found}) are not what this needs, which is imagery with {needed}.</source>
  <translation>Les bandes de {name} ({found}) ne sont pas ce qu'il faut, à savoir une image avec {needed}.</translation>
</message>
<message>
  <source>{name} has {count} bands ({found}), and this needs {needed}: if the file holds them, number them in BANDS, as in {example}.</source>
  <translation>{name} a {count} bandes ({found}), et il faut {needed} : si le fichier les contient, numérotez-les dans BANDS, comme dans {example}.</translation>
</message>
<message>
  <source>{what}, from {evidence}</source>
  <translation>{what}, d'après {evidence}</translation>
</message>
<message>
  <source>Units</source>
  <translation>Unités</translation>
</message>
<message>
  <source>Fill</source>
  <translation>Remplissage</translation>
</message>
<message>
  <source>the mask in band {number}</source>
  <translation>le masque de la bande {number}</translation>
</message>
<message>
  <source>the file's mask</source>
  <translation>le masque du fichier</translation>
</message>
<message>
  <source>0 in any band</source>
  <translation>0 dans n'importe quelle bande</translation>
</message>
<message>
  <source>a black frame</source>
  <translation>un cadre noir</translation>
</message>
<message>
  <source>{value:g} in every band</source>
  <translation>{value:g} dans toutes les bandes</translation>
</message>
<message>
  <source>{value:g} over whole squares</source>
  <translation>{value:g} sur des carrés entiers</translation>
</message>
<message>
  <source>none seen</source>
  <translation>aucun vu</translation>
</message>
<message>
  <source>{name} has no band {number} of measurements.</source>
  <translation>{name} n'a pas de bande de mesures {number}.</translation>
</message>
<message>
  <source>the bands' names</source>
  <translation>les noms des bandes</translation>
</message>
<message>
  <source>the colour tags</source>
  <translation>les étiquettes de couleur</translation>
</message>
<message>
  <source>the bands' wavelengths</source>
  <translation>les longueurs d'onde des bandes</translation>
</message>
<message>
  <source>the file's name</source>
  <translation>le nom du fichier</translation>
</message>
<message>
  <source>the bands' names and values</source>
  <translation>les noms et les valeurs des bandes</translation>
</message>
<message>
  <source>the order and the values</source>
  <translation>l'ordre et les valeurs</translation>
</message>
<message>
  <source>A part of {name} seems to have Sentinel-2's offset of 1000 and the rest not: map the scenes of this mosaic one by one or, if it has no such seam, set BANDS to "{text}".</source>
  <translation>Une partie de {name} semble avoir le décalage de 1000 de Sentinel-2 et le reste non : traitez une à une les scènes de cette mosaïque ou, si elle n'a pas de tel raccord, mettez BANDS à "{text}".</translation>
</message>
<message>
  <source>{name} has no valid pixel: all of it is nodata or fill.</source>
  <translation>{name} n'a aucun pixel valide : tout est sans donnée ou remplissage.</translation>
</message>
<message>
  <source>reflectance</source>
  <translation>réflectance</translation>
</message>
<message>
  <source>uncalibrated brightness</source>
  <translation>luminosité non étalonnée</translation>
</message>
<message>
  <source>power</source>
  <translation>puissance</translation>
</message>
<message>
  <source>amplitude</source>
  <translation>amplitude</translation>
</message>
<message>
  <source>{units}, scaled band by band</source>
  <translation>{units}, à l'échelle bande par bande</translation>
</message>
<message>
  <source>the air's absorption, as in radiance</source>
  <translation>l'absorption de l'air, comme dans la luminance</translation>
</message>
<message>
  <source>your settings</source>
  <translation>vos réglages</translation>
</message>
<message>
  <source>the file</source>
  <translation>le fichier</translation>
</message>
<message>
  <source>the units</source>
  <translation>les unités</translation>
</message>
<message>
  <source>The values of {name}, from {low:.4g} to {high:.4g}, cannot be {units}: no scene looks like that. Give the right scale and offset in BANDS, or leave them out to have them found.</source>
  <translation>Les valeurs de {name}, de {low:.4g} à {high:.4g}, ne peuvent pas être {units} : aucune scène n'est ainsi. Donnez la bonne échelle et le bon décalage dans BANDS, ou omettez-les pour qu'ils soient trouvés.</translation>
</message>
<message>
  <source>Average accuracy</source>
  <translation>Précision moyenne</translation>
</message>
<message>
  <source>User's accuracy is how much of what the map calls a class really is that class. Producer's accuracy is how much of a class the map finds. In the matrix below, blue counts are right and orange ones are mistakes.</source>
  <translation>La précision de l'utilisateur est la part de ce que la carte attribue à une classe qui lui appartient vraiment. Celle du producteur est la part d'une classe que la carte trouve. Dans la matrice, le bleu est juste et l'orange est faux.</translation>
</message>
<message>
  <source>Reference</source>
  <translation>Référence</translation>
</message>
<message>
  <source>Mapped as</source>
  <translation>Classé comme</translation>
</message>
<message>
  <source>That would be more than {limit} cells: choose larger ones, or a part at a time in EXTENT.</source>
  <translation>Cela ferait plus de {limit} cellules : choisissez-en de plus grandes, ou une partie à la fois dans EXTENT.</translation>
</message>
<message>
  <source>A cell has {width} x {height} pixels.</source>
  <translation>Une cellule a {width} x {height} pixels.</translation>
</message>
<message>
  <source>uncertain</source>
  <translation>incertain</translation>
</message>
<message>
  <source>There is nothing to classify: {name} has no data there.</source>
  <translation>Il n'y a rien à classer : {name} n'a pas de données à cet endroit.</translation>
</message>
<message>
  <source>{name} has pixels of {found:.3g} m, and the model {model} needs {limit:.3g} m or finer.</source>
  <translation>{name} a des pixels de {found:.3g} m, et le modèle {model} demande {limit:.3g} m ou moins.</translation>
</message>
<message>
  <source>{folder} must hold a subfolder of images for each class.</source>
  <translation>{folder} doit contenir un sous-dossier d'images par classe.</translation>
</message>
<message>
  <source>{folder} holds the parts of a data set ({parts}), not classes: give the part to train on.</source>
  <translation>{folder} contient les parties d'un jeu de données ({parts}), et non des classes : donnez la partie destinée à l'entraînement.</translation>
</message>
<message>
  <source>There is one class, so {name} is learned against the rest of the image.</source>
  <translation>Il n'y a qu'une classe : {name} est apprise contre le reste de l'image.</translation>
</message>
<message>
  <source>An example lies on nodata.</source>
  <translation>Un exemple se trouve sur une zone sans données.</translation>
</message>
<message>
  <source>Passed over: {reason}</source>
  <translation>Ignoré : {reason}</translation>
</message>
<message>
  <source>Examples of at least two classes are needed, and {count} was found.</source>
  <translation>Il faut des exemples d'au moins deux classes, et il y en a {count}.</translation>
</message>
<message>
  <source>Examples: {counts}.</source>
  <translation>Exemples : {counts}.</translation>
</message>
<message>
  <source>The class {name} has only {count} examples: ten are better.</source>
  <translation>La classe {name} n'a que {count} exemples : dix valent mieux.</translation>
</message>
<message>
  <source>{count} of the examples are used, drawn evenly from the classes.</source>
  <translation>{count} des exemples sont utilisés, tirés également dans les classes.</translation>
</message>
<message>
  <source>Passed over, since they are not images: {files}.</source>
  <translation>Ignorés, car ce ne sont pas des images : {files}.</translation>
</message>
<message>
  <source>There is no image in the folder {folder}.</source>
  <translation>Il n'y a aucune image dans le dossier {folder}.</translation>
</message>
<message>
  <source>{name} has another resolution than the first image.</source>
  <translation>{name} n'a pas la même résolution que la première image.</translation>
</message>
<message>
  <source>The model {file} has no classes.</source>
  <translation>Le modèle {file} n'a pas de classes.</translation>
</message>
<message>
  <source>None of the examples in {examples} lies on the data of {name}.</source>
  <translation>Aucun exemple de {examples} ne se trouve sur les données de {name}.</translation>
</message>
<message>
  <source>A map needs imagery: give INPUT and labels, or leave MAP empty.</source>
  <translation>Une carte demande une image : donnez INPUT et des étiquettes, ou laissez MAP vide.</translation>
</message>
<message>
  <source>Trained on {count} examples.</source>
  <translation>Entraîné sur {count} exemples.</translation>
</message>
<message>
  <source>Scene model {name}</source>
  <translation>Modèle de scènes {name}</translation>
</message>
<message>
  <source>The figures come from five-fold cross-validation on blocks in space, or on runs of files.</source>
  <translation>Les chiffres proviennent d'une validation croisée à cinq plis sur des blocs dans l'espace ou sur des suites de fichiers.</translation>
</message>
<message>
  <source>The figures come from a block of the examples that the network never saw.</source>
  <translation>Les chiffres proviennent d'un bloc d'exemples que le réseau n'a jamais vu.</translation>
</message>
<message>
  <source>The examples of {name} are cells that you did not mark, less those that look like yours, so the map is less accurate than these figures.</source>
  <translation>Les exemples de {name} sont des cellules que vous n'avez pas marquées, moins celles qui ressemblent aux vôtres : la carte est donc moins précise que ces chiffres.</translation>
</message>
<message>
  <source>Too few examples to test: {classes}.</source>
  <translation>Trop peu d'exemples pour tester : {classes}.</translation>
</message>
<message>
  <source>Training on {device}.</source>
  <translation>Entraînement sur {device}.</translation>
</message>
<message>
  <source>{name} is not readable text: save it as UTF-8.</source>
  <translation>{name} n'est pas un texte lisible : enregistrez-le en UTF-8.</translation>
</message>
<message>
  <source>End {file} with .vrt or .tif.</source>
  <translation>Terminez {file} par .vrt ou .tif.</translation>
</message>
<message>
  <source>{name} is no product whose bands RS Deep knows.</source>
  <translation>{name} n'est pas un produit dont RS Deep connaît les bandes.</translation>
</message>
<message>
  <source>Dry</source>
  <translation>Sec</translation>
</message>
<message>
  <source>Water on both dates</source>
  <translation>Eau aux deux dates</translation>
</message>
<message>
  <source>Flooded</source>
  <translation>Inondé</translation>
</message>
<message>
  <source>Receded</source>
  <translation>Eau retirée</translation>
</message>
<message>
  <source>Not observed</source>
  <translation>Non observé</translation>
</message>
<message>
  <source>{after}, compared with {before}</source>
  <translation>{after}, comparée à {before}</translation>
</message>
<message>
  <source>Both dates have radar: where its backscatter stayed the same, nothing has changed.</source>
  <translation>Les deux dates ont du radar : là où la rétrodiffusion est restée la même, rien n'a changé.</translation>
</message>
<message>
  <source>All labels lie on nodata.</source>
  <translation>Toutes les étiquettes sont sur des pixels sans données.</translation>
</message>
<message>
  <source>25 % flooded or more</source>
  <translation>25 % inondé ou plus</translation>
</message>
<message>
  <source>10 to 25 % flooded</source>
  <translation>10 à 25 % inondé</translation>
</message>
<message>
  <source>1 to 10 % flooded</source>
  <translation>1 à 10 % inondé</translation>
</message>
<message>
  <source>Under 1 % flooded</source>
  <translation>Moins de 1 % inondé</translation>
</message>
<message>
  <source>No flood seen</source>
  <translation>Aucune inondation vue</translation>
</message>
<message>
  <source>Mostly not observed</source>
  <translation>En majorité non observé</translation>
</message>
<message>
  <source>Water: {water:.4f} km².</source>
  <translation>Eau : {water:.4f} km².</translation>
</message>
<message>
  <source>Areas by district need a layer of districts (DISTRICTS).</source>
  <translation>Les surfaces par district demandent une couche de districts (DISTRICTS).</translation>
</message>
<message>
  <source>The image given as before is dated later than the one given as after.</source>
  <translation>L'image donnée comme « avant » est plus récente que celle donnée comme « après ».</translation>
</message>
<message>
  <source>Flooded: {flooded:.4f} km². Receded: {receded:.4f} km².</source>
  <translation>Inondé : {flooded:.4f} km². Eau retirée : {receded:.4f} km².</translation>
</message>
<message>
  <source>Give from 1 to {limit} images.</source>
  <translation>Donnez de 1 à {limit} images.</translation>
</message>
<message>
  <source>The ImageNet weights of {name} could not be fetched ({reason}), so the network starts from random ones and needs far more labels. To start from them offline, give their file in WEIGHTS.</source>
  <translation>Les poids ImageNet de {name} n'ont pas pu être téléchargés ({reason}) : le réseau part de poids aléatoires et demande bien plus d'étiquettes. Pour les utiliser hors ligne, indiquez leur fichier dans WEIGHTS.</translation>
</message>
<message>
  <source>{file} is not a whole .safetensors file of ResNet-34's weights.</source>
  <translation>{file} n'est pas un fichier .safetensors complet des poids de ResNet-34.</translation>
</message>
<message>
  <source>Fetching the ImageNet weights (87 MB) from {address}.</source>
  <translation>Téléchargement des poids ImageNet (87 Mo) depuis {address}.</translation>
</message>
<message>
  <source>A depth raster needs an elevation model (DEM).</source>
  <translation>Un raster de hauteur d'eau demande un modèle d'altitude (DEM).</translation>
</message>
<message>
  <source>A layer of affected features needs layers of assets (ASSETS).</source>
  <translation>Une couche d'entités touchées demande des couches d'enjeux (ASSETS).</translation>
</message>
<message>
  <source>Flooded: {flooded:.4f} km². Observed: {share:.1f} % of the area.</source>
  <translation>Inondé : {flooded:.4f} km². Observé : {share:.1f} % de la zone.</translation>
</message>
<message>
  <source>No feature of {name} lies on the map.</source>
  <translation>Aucune entité de {name} ne se trouve sur la carte.</translation>
</message>
<message>
  <source>Flood brief</source>
  <translation>Note d'inondation</translation>
</message>
<message>
  <source>Districts, by people affected</source>
  <translation>Districts, par habitants touchés</translation>
</message>
<message>
  <source>Districts, by flooded area</source>
  <translation>Districts, par surface inondée</translation>
</message>
<message>
  <source>Other districts: {count}. Flooded among them: {flooded}, with {area} km² in all.</source>
  <translation>Autres districts : {count}. Inondés parmi eux : {flooded}, pour {area} km² en tout.</translation>
</message>
<message>
  <source>Under water</source>
  <translation>Sous l'eau</translation>
</message>
<message>
  <source>Layer</source>
  <translation>Couche</translation>
</message>
<message>
  <source>On the map</source>
  <translation>Sur la carte</translation>
</message>
<message>
  <source>Affected</source>
  <translation>Touchées</translation>
</message>
<message>
  <source>Limits of the method</source>
  <translation>Limites de la méthode</translation>
</message>
<message>
  <source>km² flooded</source>
  <translation>km² inondés</translation>
</message>
<message>
  <source>people affected</source>
  <translation>habitants touchés</translation>
</message>
<message>
  <source>features affected</source>
  <translation>entités touchées</translation>
</message>
<message>
  <source>km of lines flooded</source>
  <translation>km inondés</translation>
</message>
<message>
  <source>m median depth</source>
  <translation>m d'eau (médiane)</translation>
</message>
<message>
  <source>of the area observed</source>
  <translation>de la zone observée</translation>
</message>
<message>
  <source>Of its area</source>
  <translation>De sa surface</translation>
</message>
<message>
  <source>People</source>
  <translation>Habitants</translation>
</message>
<message>
  <source>District</source>
  <translation>District</translation>
</message>
<message>
  <source>Observed</source>
  <translation>Observé</translation>
</message>
<message>
  <source>Less than half was observed of these districts, so they may be worse hit: {names}.</source>
  <translation>Moins de la moitié de ces districts a été observée ; ils peuvent être plus touchés : {names}.</translation>
</message>
<message>
  <source>Sources</source>
  <translation>Sources</translation>
</message>
<message>
  <source>Before</source>
  <translation>Avant</translation>
</message>
<message>
  <source>After</source>
  <translation>Après</translation>
</message>
<message>
  <source>Date</source>
  <translation>Date</translation>
</message>
<message>
  <source>Sensor</source>
  <translation>Capteur</translation>
</message>
<message>
  <source>Share</source>
  <translation>Part</translation>
</message>
<message>
  <source>Water on both dates: {water} km². Receded: {receded} km². Not observed: {unseen} km².</source>
  <translation>Eau aux deux dates : {water} km². Eau retirée : {receded} km². Non observé : {unseen} km².</translation>
</message>
<message>
  <source>{count} people live on the ground that was not observed.</source>
  <translation>{count} habitants vivent sur le terrain non observé.</translation>
</message>
<message>
  <source>A tenth of the flood is deeper than {depth:.1f} m.</source>
  <translation>Un dixième de l'inondation dépasse {depth:.1f} m de profondeur.</translation>
</message>
<message>
  <source>The map does not record its dates or sensors.</source>
  <translation>La carte n'indique ni ses dates ni ses capteurs.</translation>
</message>
<message>
  <source>The map shows one moment, not the flood's peak, and was not checked on the ground. It misses water under trees, between buildings, and narrower than its pixels of {size:.3g} m. The figures are of flooded ground that was observed, without the usual water.</source>
  <translation>La carte montre un instant, non le pic de la crue, et n'a pas été vérifiée sur le terrain. Elle omet l'eau sous les arbres, entre les bâtiments, ou plus étroite que ses pixels de {size:.3g} m. Les chiffres portent sur le terrain inondé observé, sans l'eau habituelle.</translation>
</message>
<message>
  <source>Thin cloud and shadow can hide water or pass for it.</source>
  <translation>Les nuages fins et les ombres peuvent cacher l'eau ou passer pour elle.</translation>
</message>
<message>
  <source>Radar misses water in wind, and can take sand or wet fields for water.</source>
  <translation>Le radar manque l'eau par grand vent, et peut prendre le sable ou les champs mouillés pour de l'eau.</translation>
</message>
<message>
  <source>Seasonal water that the map of usual water lacks counts as flooded.</source>
  <translation>L'eau saisonnière absente de la carte de l'eau habituelle compte comme inondation.</translation>
</message>
<message>
  <source>People are taken to live evenly within each cell of the population raster.</source>
  <translation>Les habitants sont supposés répartis uniformément dans chaque cellule du raster.</translation>
</message>
<message>
  <source>A feature is affected when any of it is flooded, even a bridge above the water.</source>
  <translation>Une entité est touchée dès qu'une partie est inondée, même un pont au-dessus de l'eau.</translation>
</message>
<message>
  <source>Depth comes from the heights along the shore, and is no better than the DEM.</source>
  <translation>La hauteur d'eau vient des altitudes de la rive, et ne vaut pas mieux que le MNT.</translation>
</message>
<message>
  <source>Water before</source>
  <translation>Eau avant</translation>
</message>
<message>
  <source>Water after</source>
  <translation>Eau après</translation>
</message>
<message>
  <source>{name} is a map of water on one date: compare it with another in Map a flood first.</source>
  <translation>{name} est une carte de l'eau à une seule date : comparez-la d'abord à une autre dans Cartographier une inondation.</translation>
</message>
<message>
  <source>The map shows no flooded ground.</source>
  <translation>La carte ne montre aucun terrain inondé.</translation>
</message>
<message>
  <source>{share} of the flood has no depth: the DEM has no heights there, or no shore was seen.</source>
  <translation>{share} de l'inondation n'a pas de hauteur d'eau : le MNT n'y a pas d'altitudes, ou aucune rive n'a été vue.</translation>
</message>
<message>
  <source>{share} of the flood lies beyond the population raster: its people are not counted.</source>
  <translation>{share} de l'inondation est hors du raster de population : ses habitants ne sont pas comptés.</translation>
</message>
<message>
  <source>{name} has no CRS, so no area can be measured.</source>
  <translation>{name} n'a pas de SCR : aucune surface ne peut être mesurée.</translation>
</message>
<message>
  <source>{name} is no flood map: give the result of Map a flood, one band of 0, 1, 2, 3 and 255.</source>
  <translation>{name} n'est pas une carte d'inondation : donnez le résultat de Cartographier une inondation, une bande de 0, 1, 2, 3 et 255.</translation>
</message>
<message>
  <source>{name} must be one band of people per pixel that has a CRS and overlaps the flood map.</source>
  <translation>{name} doit être une bande d'habitants par pixel, avec un SCR, qui recouvre la carte d'inondation.</translation>
</message>
<message>
  <source>A shapefile cannot hold points, lines and polygons together: end {file} with .gpkg.</source>
  <translation>Un shapefile ne peut pas mêler points, lignes et polygones : terminez {file} par .gpkg.</translation>
</message>
<message>
  <source>{name} does not overlap the other imagery, and lies too far from {first} to share a map with it.</source>
  <translation>{name} ne recouvre pas les autres images, et se trouve trop loin de {first} pour partager une carte.</translation>
</message>
<message>
  <source>{name} does not overlap the other imagery.</source>
  <translation>{name} ne recouvre pas l'autre image.</translation>
</message>
<message>
  <source>{name} is read as a water mask: 1 is water, 0 is land.</source>
  <translation>{name} est lu comme un masque d'eau : 1 pour l'eau, 0 pour la terre.</translation>
</message>
<message>
  <source>A mask must hold only 0, 1 and 255. Water occurrence goes in OCCURRENCE of Map a flood.</source>
  <translation>Un masque ne doit contenir que 0, 1 et 255. L'occurrence de l'eau va dans OCCURRENCE de Cartographier une inondation.</translation>
</message>
<message>
  <source>{name} is no water mask: it has values besides 0, 1 and 255.</source>
  <translation>{name} n'est pas un masque d'eau : il a d'autres valeurs que 0, 1 et 255.</translation>
</message>
<message>
  <source>The threshold of occurrence must be above 0 and at most 100.</source>
  <translation>Le seuil d'occurrence doit être supérieur à 0 et au plus de 100.</translation>
</message>
<message>
  <source>{name} is read as occurrence from 0 to {most}: from {least:g} % on, a pixel is usual water.</source>
  <translation>{name} est lu comme une occurrence de 0 à {most} : à partir de {least:g} %, un pixel est de l'eau habituelle.</translation>
</message>
<message>
  <source>{name} is no occurrence raster: it must be one band of values from 0 to 100.</source>
  <translation>{name} n'est pas un raster d'occurrence : il faut une bande de valeurs de 0 à 100.</translation>
</message>
<message>
  <source>{name} has no polygons.</source>
  <translation>{name} n'a pas de polygones.</translation>
</message>
<message>
  <source>No polygon of {name} lies on the imagery, so all water there counts as flooded.</source>
  <translation>Aucun polygone de {name} ne se trouve sur l'image : toute l'eau y compte comme inondation.</translation>
</message>
<message>
  <source>Corrected from {model}.</source>
  <translation>Corrigé à partir de {model}.</translation>
</message>
<message>
  <source>Trained from {model}.</source>
  <translation>Entraîné à partir de {model}.</translation>
</message>
<message>
  <source>The ResNet-34 MSSResNet.</source>
  <translation>Le MSSResNet à ResNet-34.</translation>
</message>
<message>
  <source>{problem} It is left out.</source>
  <translation>{problem} Cette image est écartée.</translation>
</message>
<message>
  <source>A table by lake needs a layer of lakes (LAKES).</source>
  <translation>Une table par lac demande une couche de lacs (LAKES).</translation>
</message>
<message>
  <source>{name} has no date in its metadata or its name.</source>
  <translation>{name} n'a de date ni dans ses métadonnées ni dans son nom.</translation>
</message>
<message>
  <source>Much was not observed on {count} of {total} dates, which are marked as poor: {dates}.</source>
  <translation>Une grande partie n'a pas été observée à {count} dates sur {total}, marquées comme médiocres : {dates}.</translation>
</message>
<message>
  <source>Learned as water: {water}. Learned as land: {land}.</source>
  <translation>Appris comme eau : {water}. Appris comme terre : {land}.</translation>
</message>
<message>
  <source>WATER_CLASS names {missing}, but the labels on the imagery have the classes {classes}.</source>
  <translation>WATER_CLASS nomme {missing}, mais les étiquettes sur l'image ont les classes {classes}.</translation>
</message>
<message>
  <source>Which of the classes {classes} are water? Name them in WATER_CLASS.</source>
  <translation>Lesquelles des classes {classes} sont de l'eau ? Nommez-les dans WATER_CLASS.</translation>
</message>
<message>
  <source>Not observed (cloud or nodata): {share} of the area.</source>
  <translation>Non observé (nuages ou sans données) : {share} de la zone.</translation>
</message>
<message>
  <source>{share} of the area was not observed. It is shown in grey, and any water there is not counted.</source>
  <translation>{share} de la zone n'a pas été observé. Cette part est en gris, et l'eau qui s'y trouve n'est pas comptée.</translation>
</message>
<message>
  <source>Optical</source>
  <translation>Optique</translation>
</message>
<message>
  <source>Radar</source>
  <translation>Radar</translation>
</message>
<message>
  <source>Water mask</source>
  <translation>Masque d'eau</translation>
</message>
<message>
  <source>Water occurrence</source>
  <translation>Occurrence de l'eau</translation>
</message>
<message>
  <source>The dates were mapped with different sensors or models (before: {before}; after: {after}). {share:.0f} % of the flooded and receded area rests on that comparison, so some of it may be no change.</source>
  <translation>Les dates ont été cartographiées avec des capteurs ou des modèles différents (avant : {before} ; après : {after}). {share:.0f} % de la surface inondée ou d'eau retirée repose sur cette comparaison ; une partie peut ne pas être un changement.</translation>
</message>
<message>
  <source>The estimate adds the water that cloud or nodata hid, judged by how often each hidden pixel was water on the other dates. A date is poor when over a fifth of the ground or of the water was hidden.</source>
  <translation>L'estimation ajoute l'eau cachée par les nuages ou l'absence de données, d'après la fréquence à laquelle chaque pixel caché était en eau aux autres dates. Une date est médiocre quand plus d'un cinquième du terrain ou de l'eau était caché.</translation>
</message>
<message>
  <source>These are the {shown} largest of {count} lakes. The table of lakes has them all.</source>
  <translation>Voici les {shown} plus grands des {count} lacs. La table des lacs les contient tous.</translation>
</message>
<message>
  <source>Estimated</source>
  <translation>Estimé</translation>
</message>
<message>
  <source>Range of the estimate</source>
  <translation>Plage de l'estimation</translation>
</message>
<message>
  <source>Poor date</source>
  <translation>Date médiocre</translation>
</message>
<message>
  <source>Seen</source>
  <translation>Observé</translation>
</message>
<message>
  <source>{name} must be one band of heights that overlaps the imagery, and both need a CRS.</source>
  <translation>{name} doit être une bande d'altitudes qui recouvre l'image, et les deux doivent avoir un SCR.</translation>
</message>
<message>
  <source>WEIGHTS are for the full ResNet-34 network (METHOD=1), which corrects no other model.</source>
  <translation>WEIGHTS sert au réseau ResNet-34 complet (METHOD=1), qui ne corrige aucun autre modèle.</translation>
</message>
<message>
  <source>The model has a correction, which fine-tuning would lose, so it is corrected further.</source>
  <translation>Le modèle porte une correction que l'affinage ferait perdre : il est donc corrigé davantage.</translation>
</message>
<message>
  <source>Outside the labels, {water} of the pixels changed from land to water, and {land} from water to land.</source>
  <translation>Hors des étiquettes, {water} des pixels sont passés de la terre à l'eau, et {land} de l'eau à la terre.</translation>
</message>
<message>
  <source>That is estimated from a part of the imagery.</source>
  <translation>C'est une estimation sur une partie de l'image.</translation>
</message>
<message>
  <source>Water model {name}</source>
  <translation>Modèle d'eau {name}</translation>
</message>
<message>
  <source>Water IoU before training</source>
  <translation>IoU de l'eau avant l'entraînement</translation>
</message>
<message>
  <source>No label tells whether that is right: look at the new map.</source>
  <translation>Aucune étiquette ne dit si c'est juste : regardez la nouvelle carte.</translation>
</message>
<message>
  <source>The labels lie too close together to hold any out, so the accuracy is not known.</source>
  <translation>Les étiquettes sont trop proches pour en réserver : la précision est inconnue.</translation>
</message>
<message>
  <source>These figures come from blocks of {side} pixels that were left out of training. The saved model then learned from those too.</source>
  <translation>Ces chiffres proviennent de blocs de {side} pixels exclus de l’entraînement. Le modèle enregistré a ensuite appris de ceux-ci aussi.</translation>
</message>
<message>
  <source>No polygon of {name} lies on the map.</source>
  <translation>Aucun polygone de {name} ne se trouve sur la carte.</translation>
</message>
</context>
</TS>
