### Volund in Spanish. It is model-written, and has had no native review. en.ftl explains the syntax.

## Numbers

numbers =
    .between-thousands = { "." }
    .before-decimals = { "," }
    .fewest-digits-grouped = 5

## Joints

verbatim = { $text }
comma = { $first }, { $second }
or = { $first } o { $second }
in-file = { $file }: { $problem }
sentences = { $first } { $second }
lines = { $first }{ "\u000A" }{ $second }
dotted = { $first } · { $second }

## The legend

key-on-the-stack = En la pila
key-one-colour-to-a-set = Un color por conjunto
key-on-the-list = En la lista
key-frontier = Frontera
key-next-chamber = Próxima cámara
key-current-run = Tramo actual
key-path-so-far = Camino actual
key-erased-loop = Ciclo borrado
key-filled = Rellenada
key-searched = Examinada
key-waiting = En espera
key-way-found = Camino hallado
key-mud = Barro, cuesta 5
key-walked = Recorrido
key-walked-back = Desandado
key-finish = Meta
key-key = Llave
key-unvisited = Sin visitar
key-this-step = Este paso
key-solution = Solución
key-new-room = Sala nueva
key-rejected = Descartada
key-floor = Suelo
key-wall = Pared
key-player = Jugador
key-locked-door = Puerta con llave
key-nothing = Nada
key-corridor = Pasillo
key-doorway = Acceso
key-room = Sala
key-entrance = Entrada
key-stairs-up = Escalera de subida
key-stairs-down = Escalera de bajada
key-archway = Arco
key-door = Puerta
key-portcullis = Reja
key-secret-door = Puerta secreta
key-pillar = Columna

## Work under way

busy-replaying = Repitiendo
busy-averaging = Promediando
busy-making-puzzles = Creando retos
busy-drawing = Dibujando
busy-placing-actors = Colocando actores
busy-digging-corridors = Cavando pasillos
busy-filling-dead-ends = Rellenando callejones
busy-opening-doors = Abriendo puertas
busy-placing-rooms = Colocando salas
busy-clearing-walls = Quitando paredes
busy-straightening = Enderezando pasillos
busy-stocking = Poblando salas
busy-drawing-puzzles = Dibujando retos
busy-writing = Escribiendo
busy-reading = Leyendo el archivo
busy-recording = Grabando
busy-setting-pages = Maquetando páginas
busy-joining-islands = Uniendo islas
busy-measuring-distances = Midiendo distancias
busy-solving = Resolviendo
busy-carving = Excavando
busy-wandering = Deambulando, algo lento en formas estrechas
busy-braiding = Trenzando
busy-shaping = Dando forma
busy-working = Trabajando
busy-outlining = Perfilando paredes

## Failures

memory-refused = Este dispositivo denegó los { $megabytes } MB de memoria necesarios. Prueba con un tamaño menor.
font-missing = No se pudo cargar la fuente. Revisa la conexión e inténtalo de nuevo.
font-damaged = La fuente no se cargó bien. Recarga la página.
data-missing = No se pudieron cargar las notas de la aventura. Revisa la conexión e inténtalo de nuevo.
language-missing = No se pudo cargar el idioma. Revisa la conexión e inténtalo de nuevo.
game-newer = La partida guardada es de una versión más reciente de Volund, así que no se reanudó.
game-damaged = La partida guardada está dañada, así que no se reanudó.
no-entropy = No se puede obtener una semilla nueva: { $cause }.
with-seed = Con la semilla { $seed }: { $problem }
seeds-must-be = { $setting } debe ser dos números enteros como 1-1000, el menor primero, y abarcar como mucho { $most } semillas, no { $given }.
format-of-seeds = Con --seeds, { $setting } debe ser jsonl o npy, no { $given }.
format-needs-seeds = { $format } guarda muchos resultados, así que necesita --seeds, como --seeds 1-1000.
seeds-of-maps = { $setting } es para laberintos y mazmorras, no para un libro ni una comparación.
npy-of-squares = { $setting } npy solo guarda laberintos cuadrados de una planta. Usa jsonl.
npy-of-one-size = Este laberinto no tiene el tamaño del primero, y npy solo admite uno. Indica { $width } y { $height }.
copy-refused = El navegador no lo permitió. Copia el enlace de la barra de direcciones.
save-refused = El navegador no pudo guardar el archivo.
storage-refused = El almacenamiento del navegador está lleno o bloqueado, así que esta partida se perderá al recargar.
engine-unloaded = No se pudo cargar la parte de Volund que crea y lee archivos. Revisa la conexión e inténtalo de nuevo.
engine-out-of-memory = El dispositivo se quedó sin memoria para ese archivo. Prueba con un tamaño menor.
engine-fault = Volund tuvo un fallo propio con ese archivo. No se ha perdido nada, pero el mismo archivo volverá a fallar.
not-ready-to-print = Volund aún está cargando lo necesario para imprimir. Inténtalo de nuevo en un momento.

## Files that cannot be read

not-readable = no es texto ni una imagen que se pueda leer.
file-empty = el archivo está vacío.
file-too-large = el archivo es demasiado grande. El límite es de { $megabytes } MB.
picture-damaged = la imagen está incompleta o dañada.
picture-blank = la imagen no muestra ninguna forma: es toda de un color o toda transparente.
picture-too-large = la imagen mide { $width } x { $height } píxeles. El límite es de { $limit } megapíxeles.
no-dot-cell = el texto no tiene celdas. En un archivo que solo tiene X y puntos, las celdas son los puntos.
no-text-cell = el texto no tiene celdas: los espacios y los puntos quedan fuera de la forma.
shape-text-too-large = el texto es demasiado grande. El límite es de { $limit } celdas.
no-recipe = el archivo no contiene ninguna receta. Volund abre sus propios archivos, salvo los hechos para los jugadores, y laberintos en texto o en imagen.
pdf-refused = el archivo es un PDF que no creó Volund. Haz una captura de pantalla del laberinto y ábrela.
zip-damaged = el zip está incompleto o dañado ({ $cause }).
zip-without-its-book = El zip no contiene la receta de su libro, así que se abre su primer reto. Todos están en su links.txt.
field-edits-dropped = El archivo difiere de su receta en { $fields }. Se abre según su receta, sin esos cambios.
other-edits-dropped = El archivo no es como lo escribe hoy su receta. Se abre según su receta, así que se omite cualquier cambio que se le haya hecho.
picture-edits-dropped = La imagen no es como la dibuja hoy su receta. Se abre según su receta, así que se omite cualquier cambio. Para que se lean los cambios, abre una captura de pantalla de la imagen.
recipe-damaged = la receta del archivo está incompleta o dañada.
link-empty = El enlace no contiene ninguna receta. Una receta es algo como #v=1&kind=maze&seed=oak.
picture-unsupported = no se puede leer este tipo de imagen. Usa PNG, JPEG, GIF, BMP, WebP o SVG, o hazle una captura de pantalla.
picture-damaged-by = la imagen está incompleta o dañada ({ $cause }).
file-unreadable = no se pudo leer el archivo.
picture-undecoded = la imagen está dañada o es de un tipo que este navegador no puede leer.
read-as-dungeon = Se leyó una mazmorra de { $source }. Salas: { $rooms }. Puertas: { $doors }.
shapes-left-out = Sus salas redondas y poligonales se dibujan rectangulares, según sus casillas.
things-misplaced = Puertas o marcas omitidas por falta de suelo libre: { $count }.
dungeon-has-no-floor = la mazmorra no tiene suelo.
map-changes-kept = Se conservaron los cambios en el mapa y las notas de este archivo.
word-changes-kept = Se conservaron los cambios en las notas de este archivo.
in-room-number = sala { $number }: { $problem }
in-field-at = { $field } en { $place }: { $problem }
off-the-sheet = Eso queda fuera del mapa.
key-needs-a-lock = Solo una puerta con cerradura tiene llave.
stairs-skip-a-level = Las escaleras solo llevan al nivel de arriba o al de abajo.
key-name-is-taken = Otra llave tiene este nombre.
player-follows-the-way-in = El jugador empieza en la entrada o en las escaleras, así que muévelas en su lugar.
unknown-kind = { $given } no es válido. Usa { $known }.

## Settings that are refused

mask-damaged = La forma del enlace (su máscara) está incompleta o dañada. Vuelve a copiar el enlace entero.
link-part-damaged = El valor de { $setting } en el enlace está incompleto o dañado. Vuelve a copiar el enlace entero.
edits-astray = El valor de { $setting } es de otro laberinto. Restaura su tamaño y su forma, u omite ese valor.
not-for-opened = { $setting } no puede cambiar un laberinto abierto desde un archivo.
busy-checking = Comprobando
rtf-refused = el archivo está en formato de texto enriquecido (RTF). Guárdalo como texto sin formato.
drawing-as-shape = el archivo es un dibujo SVG, que solo la página y el comando admiten como forma. Guárdalo como PNG.
no-maze-found = el archivo no es un laberinto: no tiene paredes con caminos entre ellas.
no-maze-in-picture = no se halló ningún laberinto en la imagen: ningún pasaje serpentea entre sus líneas. Si hay uno, recorta la imagen a su alrededor o intercambia pared y suelo.
picture-flat = la imagen no muestra paredes: es toda de un mismo tono. Usa una copia con más contraste.
picture-too-small = la imagen solo mide { $width } × { $height } píxeles, demasiado poco para contener un laberinto.
picture-too-intricate = la imagen tiene más detalle que el mayor laberinto que se puede leer. Recórtala al laberinto.
drawing-too-intricate = el dibujo tiene filtros, o demasiadas capas, para dibujarlo aquí. Haz una captura de pantalla y ábrela.
crop-outside = la parte que hay que leer es demasiado pequeña o queda fuera de la imagen, que mide { $width } × { $height } píxeles.
floor-in-pieces = el suelo de la imagen está partido en muchas piezas. No se pueden leer puentes ni túneles. Si lo cortan líneas tenues, sube el umbral.
outer-wall-broken = las paredes de la imagen están llenas de huecos, como bajo una sombra o entre renglones. Recórtala al laberinto, mueve el umbral o repite la foto con luz uniforme.
no-square-grid = el laberinto de la imagen no tiene malla cuadrada, así que no se pueden obtener sus celdas. La pestaña Resolver y el comando pueden dibujar el camino sobre la imagen.
only-over-the-picture = el laberinto de la imagen no tiene malla cuadrada, así que no se puede escribir como { $format }. Escríbelo como PNG para ver el camino sobre la imagen, por ejemplo con -o solved.png.
over-is-png = --over dibuja sobre la imagen, lo que da un PNG. Omítelo para escribir el laberinto como { $format }.
no-ends-to-draw = la imagen no tiene un inicio y una meta entre los que dibujar un camino. Indícalos en píxeles, con --from X,Y y --to X,Y.
too-many-pixels-to-read = el archivo es demasiado grande para leerlo como laberinto. El límite es de { $limit } megapíxeles.
maze-too-large = el archivo es un laberinto de { $width } × { $height }. El límite es de { $limit } en total.
no-outer-wall = el archivo no es un laberinto completo: falta gran parte de su pared exterior.
lines-uneven = el archivo es un dibujo de líneas con paredes a distancias irregulares. Puede que a una línea le falte o le sobre un espacio, o que falte el final.
wall-in-doubt = la imagen es demasiado confusa para saber si hay una pared junto a la fila { $row }, columna { $column }. Usa una copia más grande o más nítida, o pinta o borra esa pared.
too-blurred = la imagen es demasiado pequeña o borrosa para distinguir bien todas las paredes. Usa una copia cuyos pasajes midan al menos 8 píxeles de ancho.
stray-stroke = el archivo es un dibujo de líneas, pero { $symbol }, en la línea { $line }, columna { $column }, no es una pared entera, una abertura ni una marca. Puede que a una línea le falte o le sobre un carácter.
strange-symbol = el archivo no es un laberinto legible: la línea { $line } contiene { $symbol }, que no es pared, suelo ni marca.
wall-unknown = el archivo es ambiguo: las paredes podrían ser { $one } o { $other }. Indica cuál es con { $flag }.
empty-row = el archivo es ambiguo: la línea { $line } está vacía, en medio del laberinto. Quítala o rellénala de suelo.
list-unclosed = el archivo está incompleto: contiene una lista que nunca se cierra.
too-many-lists = el archivo tiene una tabla de más de { $most } filas.
two-tables = el archivo es ambiguo: tiene una tabla en la línea { $one } y otra en la línea { $other }. Deja solo el laberinto.
walls-disagree = el archivo es incorrecto: la celda de la fila { $row }, columna { $column } y su vecina se contradicen sobre la pared que las separa.
cell-twice = el archivo es incorrecto: da la celda { $cell } dos veces, con paredes distintas.
cell-missing = el archivo está incompleto o es incorrecto: no tiene ninguna línea para la celda { $cell }.
no-cell-of-it = el archivo es incorrecto: tras sus filas viene { $given }, que no es ninguna de sus celdas escrita como x,y.
no-such-wall = el archivo no contiene ningún { $symbol } que haga de pared.
many-starts = el archivo es ambiguo: tiene { $count } inicios, todos marcados con { $symbol }.
row-too-short = el archivo es irregular: la línea { $line } tiene { $length } de los { $width } bloques.
size-line-wrong = el archivo mide { $width } × { $height }, pero su encabezado dice { $said }. Puede estar incompleto.
project-damaged = el proyecto está incompleto o dañado ({ $cause }).
project-newer = el proyecto es de una versión más reciente de Volund (formato { $version }), y esta no puede abrirlo.
json-damaged = el archivo es un JSON dañado: { $cause }.
json-one-end = el archivo es incorrecto: tiene inicio o meta, pero no ambos.
no-such-passage = el archivo es incorrecto: ningún pasaje puede unir la celda { $first } con la celda { $second }.
cells-changed = el archivo es incorrecto: sus celdas no encajan ni con su receta ni con una malla cuadrada de su tamaño.
tunnels-unsound = el archivo es incorrecto: un pasaje se salta una celda bajo la que no puede pasar un túnel.
read-as = Leído como laberinto de { $width } × { $height } celdas, { $form }.
read-as-trace = Leído como una traza en { $width } × { $height } celdas. Pasos: { $count }.
trace-needs-a-size = la traza no indica el tamaño de su cuadrícula. Pon como primera línea {"{"}"width":10,"height":10{"}"}, con tus propios números.
trace-has-no-step = no se pudo leer ningún paso. Cada uno va en su propia línea, como {"{"}"event":"walk","from":0,"to":1{"}"}, y una celda es un número entero: fila × ancho + columna.
trace-of-other-size = la traza es para { $width } × { $height } celdas. Puede tener de 1 a { $most } en total.
trace-too-long = la traza tiene más de { $most } pasos.
trace-not-played = la línea { $line } tiene el evento { $event }. Solo se puede reproducir una traza que abra, una a una, las paredes de un laberinto cuadrado y plano.
trace-illegal = El paso { $step }, en la línea { $line }, no es válido: { $why }
trace-unreadable = necesita un "event", y un número entero en "cell" o en "from" y en "to".
trace-unknown-event = su evento no es de los de Volund. "carve" abre una pared y "pass" solo mira una celda.
trace-outside = no existe la celda { $outside }. En una cuadrícula de { $width } × { $height } van de 0 a { $last }.
trace-one-cell = "{ $event }" abre una pared, así que necesita dos celdas, "from" y "to". Solo tiene la celda { $to }.
trace-apart = las celdas { $from } y { $to } no son vecinas en una cuadrícula de { $width } de ancho.
trace-open-already = la pared entre las celdas { $from } y { $to } ya está abierta. Para volver por ella, escribe "backtrack".
trace-loop = ya hay un camino entre las celdas { $from } y { $to }, así que esto crea un ciclo. Si es intencionado, escribe "braid".
trace-adrift = "{ $event }" continúa desde el laberinto, pero la celda { $from } aún no está en él. Para unir dos celdas cualesquiera, escribe "join".
trace-never-reached = vuelve a la celda { $to }, a la que nunca se llegó.
trace-first-line = La primera es { $given }.
trace-passed-over = Se omitieron líneas que no son pasos: { $count }. La última es la línea { $line }: { $given }.
trace-swapped = Todos los pasos serían válidos con el ancho y el alto al revés.
trace-from-one = Todos los pasos serían válidos si las celdas se contaran desde 1, pero se cuentan desde 0.
trace-through-a-wall = hay una pared entre las celdas { $from } y { $to }.
in-blocks-of = con { $symbol } como pared
in-blocks = dibujado con bloques
in-lines = dibujado con líneas
by-passages = a partir de sus pasajes
as-bits = a partir de un dígito hexadecimal por celda
as-maz = a partir de un archivo MAZ de micromouse
as-num = a partir de un archivo NUM de micromouse
also-floor = Cualquier { $symbols } se toma como suelo.
nothing-to-swap = Sus paredes están entre las celdas, así que no se pueden intercambiar pared y suelo.
read-literally = El { $symbol } de la línea { $line }, columna { $column } no encaja en la malla de las paredes, así que cada carácter es una celda.
two-characters-wide = Cada bloque tiene dos caracteres de ancho.
lines-left-out = No se { NUMBER($count) ->
        [one] lee
       *[other] leen
    } { $count } { NUMBER($count) ->
        [one] línea
       *[other] líneas
    } de palabras o cifras a su alrededor.
read-by-pixels = El laberinto no tiene malla cuadrada, así que se resuelve sobre la propia imagen.
largest-maze-read = La imagen contiene más de un laberinto. Recórtala para leer otro.
walls-are-light = Las partes claras se toman como paredes.
faint-lines-ignored = Unas líneas tenues cortan el suelo, así que no se toman como paredes.
way-through-a-crack = El único camino se cuela por una grieta en { $place }, que puede ser un defecto de una pared.
no-way-in-picture = No se halló ningún camino del inicio a la meta. No se pueden leer puentes ni túneles. Si una mancha o una línea cierra el paso, sube el umbral o bórrala.
end-shut-in = No se encontró ningún camino, porque un extremo está en un pequeño espacio cerrado. Si es un dibujo, pon el extremo a su lado.
row-may-be-short = La línea { $line } tiene un carácter menos que las demás y se toma tal cual.
this-maze = Este laberinto
ends-at-marks = Va desde { $start } hasta { $finish }.
ends-at-nearest = Va desde { $start } hasta la más cercana de las { $count } metas marcadas con { $finish }.
the-gap = la abertura del borde
the-nearest-gap = la abertura más cercana del borde
the-bottom-left = la esquina inferior izquierda
the-top-left = la esquina superior izquierda
the-centre = el centro
the-coloured-mark = una marca de color
the-other-mark = la otra marca
the-given-place = el punto que indicaste
the-given-start = tu inicio
the-given-finish = tu meta
ends-at-colours = Va de una marca de color a la otra.
ends-as-given = Va de uno a otro de los extremos que indicaste.
one-end-only = Solo tiene un extremo, en { $mark }, así que el otro lo eliges tú.
ends-chosen = El archivo no indicaba ambos extremos, así que los eligió Volund: desde { $start } hasta { $finish }. Elige los tuyos con { $from } y { $to }.
ends-at-gaps = Va de una abertura del borde a la otra.
map-has-no-ends = Un mapa no marca los extremos, así que los eliges tú.
ends-unknown = No tiene un par de marcas y hay { $count } { NUMBER($count) ->
        [one] abertura
       *[other] aberturas
    } en el borde, así que los extremos los eliges tú.
no-way-through = No hay camino del inicio a la meta.
moves-solve = { NUMBER($count) ->
        [one] Con { $count } movimiento
       *[other] Con los { $count } movimientos
    } queda resuelto. El mínimo posible es { $fewest }.
moves-blocked = Los movimientos fallan: el número { $number }, { $move }, choca con una pared en { $place }.
moves-end-elsewhere = Los movimientos no chocan con ninguna pared, pero terminan en { $place }, que no es la meta.
no-such-move = { $setting } contiene { $symbol } como movimiento { $number }. Usa N, E, S y W, o U, R, D y L.
moves-count = { $setting } debe tener entre 1 y { $most } movimientos.
moves-need-squares = { $setting } solo funciona en una malla cuadrada.
moves-need-ends = No hay movimientos que escribir, porque el laberinto no tiene inicio y meta.
bits-hold-no-tunnels = Las paredes de cada celda no pueden representar un túnel. Usa un laberinto sin entrelazado.
arrays-need-squares = Solo un laberinto cuadrado de un piso tiene bits de paredes y casillas. Para cualquier otro, usa sus vecinos y paredes.
maz-is-sixteen = { $setting } es MAZ, que solo admite un laberinto de 16 × 16, y este es de { $width } × { $height }. NUM admite cualquier tamaño.
a-place = un par de números a partir de 0, como 3,4
place-outside = { $setting } es { $place }, que queda fuera: el último punto es { $last }.
place-on-a-wall = { $setting } es { $place }, que es una pared.
place-between-cells = { $setting } es { $place }, que es una pared o un acceso. En este laberinto, las celdas tienen coordenadas impares, como 1,1.
place-off-the-floor = { $setting } no está en el suelo del laberinto ni junto a una abertura de su pared exterior.
other-end-needed = { $setting } da un extremo, y el archivo no muestra el otro. Indica tanto --from como --to.
ends-twice = { $setting } y { $other } eligen los extremos de este archivo. Indica solo uno de los dos.
passages-changed = { $count } { NUMBER($count) ->
        [one] pasaje difiere
       *[other] pasajes difieren
    } de su receta y { NUMBER($count) ->
        [one] se conserva como editado
       *[other] se conservan como editados
    }.
ends-changed = Sus extremos difieren de su receta y se conservan como editados.
mask-removes-nothing = La forma llena todo el rectángulo, así que no quita ninguna celda.
try-a-portrait = Parece una fotografía. Con --portrait, las paredes la dibujan.
portrait-is-not-traced = Un retrato usa toda la imagen, así que --fill y --threshold no hacen nada.
no-letter = { $setting } no tiene ninguna letra que rellenar.
glyph-missing = { $setting } contiene { $character } (U+{ $code }), que no está en las fuentes. Estas incluyen los alfabetos latino, griego y cirílico, y emojis.
glyph-needs-own-font = { $setting } tiene { $character } (U+{ $code }), que falta en nuestras fuentes. Cubren latín, griego, cirílico y emojis. Para otra escritura, elige un TTF u OTF en { $font }.
glyph-not-in-own-font = { $setting } tiene { $character } (U+{ $code }), que no está ni en tu fuente ni en las nuestras.
glyph-not-for-a-trail = Las letras del camino pueden ser latinas, griegas, cirílicas o emojis, incluso con una fuente propia. { $character } (U+{ $code }) no lo es: cambia { $setting } o deja de deletrear cada nombre.
an-age-range = una edad de { $least } a { $most }, o un intervalo como 4-8 o 12+
a-trail = una palabra, una cuenta como 1-20 o una lista como 2,4,6: como mucho { $most } signos, de hasta { $longest } caracteres
an-attached-file = el nombre de 16 cifras de un archivo adjuntado
trail-needs-a-class = { $setting } solo puede deletrear cada nombre en las fichas de una clase.
trail-too-long = { $setting } tiene { $signs } signos, pero en el camino de este laberinto caben { $room }. Agranda el laberinto o usa menos signos.
no-puzzle-left = Un libro necesita al menos un reto.
not-a-puzzle = Una página puede tener un laberinto o una mazmorra, pero no un libro ni una comparación.
page-text-too-long = En una página caben hasta { $most } caracteres. Añade otra para el resto.
puzzle-list-damaged = no se puede leer su lista de retos: { $cause }.
in-puzzle = reto { $number }: { $problem }
files-missing = Faltan imágenes o fuentes de este libro ({ $count } en total), porque un enlace no puede llevarlas. Abre el archivo de proyecto del libro o elígelas de nuevo.
files-too-large = Las imágenes y la fuente de un libro pueden sumar { $megabytes } MB. Quita alguna o guárdalas más pequeñas.
file-not-stored = El navegador no guardó este archivo, así que solo dura mientras esta página siga abierta. Guarda un archivo de proyecto para conservarlo.
not-a-font = no es una fuente TTF ni OTF. Una fuente web (WOFF) hay que convertirla antes.
not-a-picture = no es una imagen PNG, JPEG ni SVG.
own-font-damaged = la fuente está cortada o dañada.
font-has-no-outlines = esta fuente no tiene contornos que quepan en un PDF. Usa un TTF u OTF estático.
font-forbids-embedding = la licencia de esta fuente prohíbe incluirla en un PDF.
drawing-has-words = este SVG contiene texto o una foto, que se perderían. Convierte el texto en contornos o guárdalo como PNG.
page-too-large-to-draw = { $setting } da una imagen de { $width } × { $height } píxeles, y una página puede tener { $most }.
ends-off-grid = { $setting } debe estar entre 0 y { $last } en este laberinto.
origin-off-grid = { $setting } debe ser un número de celda entre 0 y { $last } en este laberinto.
must-be = { $setting } debe ser { $allowed }, no { $given }.
a-whole-number = un número entero entre { $least } y { $most }
a-colour = un color como 1a2b3c u orange
a-colour-or-clear = un color como 1a2b3c u orange, o transparent
a-list-of = una lista de { $choices }
or-a-range = { $grades }, o un intervalo como easy-hard
or-two-cells = { $choices }, o dos números de celda como 0,599
an-origin = none, start, centre o un número de celda
too-long = { $setting } debe tener como máximo { $most } caracteres.
list-too-long = { $setting } debe tener como máximo { $most } elementos.
word-too-long = { $setting } contiene { $word }, que tiene más de { $most } caracteres. Pon una coma después de cada palabra.
one-shape = una sola forma, pues solo un libro admite una lista
no-such-shape = { $setting } no incluye { $given }. Lo más parecido es «{ $nearest }». Elige entre { $names }.
or-a-paper-size = { $names }, o un ancho y un alto como 7x10 en pulgadas o 170x240mm, cada uno de 3 a 48 pulgadas
needs-a-shape = { $setting } necesita una palabra, una forma o una imagen que la solución pueda dibujar.
spoils-the-picture = { $setting } no se puede combinar con { $other }, porque la solución tomaría atajos por la imagen.
not-together = { $setting } no se puede combinar con { $other }.
floors-too-small = { $setting } necesita al menos { $least } celdas en cada planta para que quepan las escaleras.
too-small-to-reveal = { $setting } debe ser al menos { $least } para ocultar una imagen.
two-shapes = Tanto { $setting } como { $mask } dan una forma. Usa solo una de las dos opciones.
needs-rows = { $setting } no puede ser { $algorithm }, que necesita filas enteras de cuadrados y por eso no puede llenar { $obstacle }.
needs-squares = { $setting } solo funciona si { $grid } es de tipo cuadrado.
needs-organic = { $setting } solo funciona si { $grid } es de tipo orgánico.
needs-lines = { $setting } solo funciona si { $walls } son líneas, porque su grosor forma la imagen.
needs-a-walk = { $setting } solo funciona si { $algorithm } es { $weavers }.
triangles-apart = { $setting } debe ser al menos 2 en una malla de triángulos; si no, las filas no se tocan.
room-too-large = { $setting } debe ser como máximo { $most } para que quepa una sala en una mazmorra de { $width } x { $height }.
rooms-reversed = { $setting } no debe ser mayor que { $other }.
rooms-even = { $setting } y { $other } deben abarcar un tamaño impar, como 5 o 7: las salas se alinean con los pasillos.
wall-too-thick = { $setting } debe ser menor que { $other }, que es { $size }.
no-such-level = { $setting } no debe ser mayor que { $other }, que es { $levels }.
lines-of-notes = líneas como "3: A note" o "2.3 name: A name"
note-too-long = { $setting } debe tener como máximo { $most } caracteres para la sala { $room }.
no-such-room = { $setting } menciona la sala { $room } del nivel { $level }, que no existe en esta mazmorra.
no-cell-left = { $setting } no deja ninguna celda para el laberinto. Prueba a aumentar { $width } y { $height }.
no-cell-outside = { $setting } no deja ninguna celda para el laberinto. Desactiva { $invert }.
grade-out-of-reach = { $setting } no puede llegar al nivel { $wanted }: estos ajustes dan el nivel { $found } (esfuerzo { $effort }). Prueba con otro algoritmo u otra forma.
grade-needs-other-size = { $setting } no puede llegar al nivel { $wanted }: estos ajustes dan el nivel { $found } (esfuerzo { $effort }). Omite { $width } y { $height }, o cambia sus valores.
no-more-puzzles = { $setting } debe ser como máximo { $most }: estos ajustes no dan más retos distintos.
two-cells = dos números de celda, como 0,599
no-grid-left = { $setting } debe tener al menos una casilla marcada.
too-large-to-paint = Para pintar, el laberinto debe tener como máximo { $most } celdas.
cannot-paint-hidden = Desactiva { $setting } para pintar. Luego puedes volver a activar la opción para lo que hayas pintado.
wrong-kind = { $setting } debe ser { $kind } para crear un objeto { $type }.
no-such-name = No existe la opción { $name }. La más parecida es «{ $nearest }».
no-such-name-here = El tipo «{ $kind }» no admite { $setting }.
a-length = una longitud en milímetros entre { $least } y { $most }

## What has no effect

idle-without = { $setting } no tiene efecto sin { $other }.
idle-with = { $setting } no tiene efecto con { $other }.
idle-until-rolled = { $setting } no tiene efecto en este mapa hasta que se regenere un nivel.
idle-in-format = Este archivo { $format } no usa { $settings }.
idle-at-this-size = { $setting } no encontró sitio en este mapa. Prueba con uno mayor o con un valor más alto.
fewer-than-wanted = { $setting } es { $wanted }, pero en el nivel { $level } solo caben { $found }. En un mapa mayor caben más.
plan-needs-other-size = un trazado necesita un mapa de al menos { $longer } × { $shorter }, sin lados de más de { $most }, y este mide { $width } × { $height }. Cambia el tamaño o elige salas dispersas
difficulty-needs-scatter = { $setting } es para los pasillos sinuosos de una mazmorra dispersa. Pon { $plan } en salas dispersas o no lo indiques
entry-too-long = la entrada { $entry } tiene más de { $most } caracteres
entry-needs-a-heading = { $entry } no está en ninguna tabla. Pon un título en la línea anterior, como Foes: o Rumores:
table-is-empty = la tabla { $heading } no tiene entradas. Ponlas debajo, una en cada línea
entries-left-out = Algunas entradas de { $setting } no encontraron sala ({ $count }), como { $entry }. Con más salas o niveles se usan más.
water-left-out = Tiene demasiada agua para dibujarla.
tables-example = Foes: Tres trasgos que buscan cocinero
picture-needs-its-ends = La solución solo dibuja la figura entre sus propios extremos y sin paredes editadas. Pon { $setting } en { $ends } para verla.
picture-cramped = Hay muy pocas celdas para que la solución dibuje la figura. Aumenta { $width } y { $height }, o déjalos sin indicar.
unknown-extension = Volund no escribe .{ $extension }, así que este archivo contiene txt. Elige un formato con --format.
story-needs-ends = Los dibujos de { $setting } van en la salida y en la meta, así que solo se ven con { $ends }.
misleading-name = el nombre termina en .{ $extension }, pero este archivo contiene { $format }.
only-for-pictures = --fill y --threshold no tienen efecto, porque la máscara no es una imagen.
flag-unused-for-file = { $flag } no tiene efecto en este tipo de archivo.

## The command

not-for-terminal = Este formato no es texto. Indica un archivo con -o o redirige la salida.
only-links = estos son los enlaces de los retos. Para obtener el libro, añade -o book.pdf
wrapped-to-print = la palabra se partió en líneas para caber en la hoja. Para obtener el mismo laberinto en otros formatos, añade --wrap
needs-tileset = el mapa necesita su tileset. Añade -o FILE para obtener ambos, o usa --format tileset
fresh-seed = semilla { $seed }
one-level = este es el nivel 1 de { $levels }. Para otro, añade --level N; para todos, --format kit
still-working = { $doing }: { $percent } % tras { $seconds } s. Ctrl+C lo detiene
step-unused = este formato contiene el resultado final. Para un paso, usa png, svg o gif
not-for-players = este archivo es del máster y muestra todos los secretos. Para los jugadores, usa png, svg o pdf sin paso

## Files that cannot be written

cannot-write = no se puede escribir: { $cause }
format-cannot-hold = { $setting } { $format } no admite { $what }. Usa { $others }.
or-ask-for-squares = O pon { $grid } en square.
cannot-be-flat = { $setting } { $format } tiene un solo piso, así que no admite túneles. Pon { $weave } en 0.
a-book = un libro
a-maze-on-a-grid = un laberinto con malla de tipo «{ $grid }»
format-too-small = { $setting } { $format } admite como máximo { $most } celdas. Reduce { $width } o { $height }.
sheet-too-small = { $setting } { $format } no admite tantas celdas: en una hoja caben unas 165 x 240. Reduce { $width } o { $height }.
too-many-pixels = La imagen mediría { $width } x { $height } píxeles. El límite es de { $limit }. Reduce { $setting }.
texture-limit = { $side } por lado para una mesa virtual
side-limit = { $side } por lado
pixel-limit = { $across } de ancho y { $all } en total
too-great-to-print = El valor de { $setting } es demasiado alto para imprimir con líneas de 0,75 pt: el máximo es { $fits }. Redúcelo o { $remedy }.
fitted-too-great-to-print = El tamaño elegido, { $size }, es demasiado grande para imprimir con líneas de 0,75 pt: el máximo es { $fits }. Reduce { $setting } o { $remedy }.
fitting-cells = { $width } x { $height }
export-instead = exporta a SVG o PNG
fewer-on-a-page = pon menos por página
larger-paper = usa un papel más grande
wrap-instead = parte la palabra en líneas
read-only = el archivo es de solo lectura, así que se dejó como estaba.
dangling-link = es un enlace simbólico sin destino, así que no se escribió nada.
foreign-extension = Volund no escribe archivos .{ $extension }. Usa .png, .svg, .pdf o .stl, o elige con --format.
too-long-to-make = Mediría { $length } mm de largo, y el límite para { $format } es de { $most } mm. Reduce { $setting }.
walls-close-passages = El valor de { $setting } es tan alto que las paredes llenarían los pasajes.
it-measures = Mide { $width } x { $height } mm.
solid-measures = Mide { $width } x { $height } x { $depth } mm.
cells-too-fine = { $setting } debe ser al menos { $least } para este mapa, o sus celdas medirían menos de 1 mm.
only-a-picture = Esto es una imagen, no contornos de corte. Para obtenerlos, añade --format cut.
kerf-too-wide = { $setting } debe ser menor que el ancho de los pasajes, que es de { $most } mm.
too-many-sheets = { $setting } requeriría { $count } hojas, y el límite es de { $most }. Imprime un solo nivel o usa un papel más grande.
small-squares = Las casillas de la mesa virtual miden { $pixels } píxeles, y Foundry necesita { $least } o más.
other-squares = Las casillas miden { $pixels } píxeles, pero el importador de Universal VTT para Foundry 14 supone { $usual }. Usa allí el módulo de Foundry.
too-large-for-owlbear = La imagen supera los { $most } megapíxeles, a partir de los cuales el importador de Owlbear descoloca los muros. Baja { $setting } de { $pixels }.
too-many-walls = El archivo Universal VTT tiene { $count } tramos de muro, y algunas mesas virtuales rechazan más de { $most }. Un mapa menor tiene menos.

## The words of books and sheets

sheet-solution = Solución
sheet-seed = semilla { $seed }
dungeon = Mazmorra
level-number = Nivel { $number }
title-and-level = { $title } · { $level }
room-size = { $width } por { $height } casillas.
battle-sheet = { $name } · { $level } · Imprimir al 100 %
answers = Soluciones
book-title = Un libro de laberintos
title-for-ages-4-to-6 = Mis primeros laberintos
title-for-ages-7-to-10 = Laberintos asombrosos
title-for-teens = Vueltas y revueltas
title-for-adults = El libro de los laberintos
title-for-a-class = Fichas de laberintos
puzzles-for-ages = { $count } { NUMBER($count) ->
        [one] laberinto
       *[other] laberintos
    } para { $ages } años
count-of-puzzles = Retos: { $count }
ages-on-a-badge = Edad
find-the-way = ¡Encuentra el camino!
follow-the-trail = Sigue el rastro: { $signs }
belongs-to = Este libro pertenece a
certificate = Diploma
awarded-to = Se concede a
awarded-for = por encontrar el camino en todos los laberintos de este libro
name-line = Nombre
date-line = Fecha
signed-line = Firma
puzzles-for-ages-4-to-6 = { $count } { NUMBER($count) ->
        [one] laberinto
       *[other] laberintos
    } para niños de 4 a 6 años
puzzles-for-ages-7-to-10 = { $count } { NUMBER($count) ->
        [one] laberinto
       *[other] laberintos
    } para niños de 7 a 10 años
copyright-of = Copyright © { $author }. Todos los derechos reservados.
hides-a-picture = Resuélvelo y verás una imagen · { $grade }
how-to-play = Cómo jugar
rule-for-children = Pon el lápiz en Inicio. Traza una línea por el camino hasta llegar a la Meta. ¡No cruces ninguna línea!
rule-of-mazes = Entra por Inicio y busca un camino hasta la Meta sin cruzar ninguna pared.
rule-of-scenes = Empieza en la flecha que entra en el laberinto. Traza una línea por el camino hasta la flecha que sale. ¡No cruces ninguna línea!
rule-of-trails = El buen camino pasa por las letras o los números en su orden. Los demás están para despistar.
rule-of-dead-ends = ¿No puedes seguir? Es parte del juego. Vuelve atrás y prueba otro camino.
rule-of-one-way = Cada laberinto tiene una sola solución. Usa lápiz, porque algunos caminos falsos llegan muy lejos antes de acabarse.
rule-of-weaves = Algunos caminos pasan por encima y por debajo de otros, como puentes. En un puente, sigue recto: ahí no se puede girar.
rule-of-pictures = Si un laberinto oculta una imagen, colorea todo el camino desde Inicio hasta la Meta y luego mira la página con el brazo estirado.
rule-of-dungeons = En una mazmorra, consigue primero la llave y luego busca la salida.
rule-of-answers = Si necesitas una pista, las soluciones empiezan en la página { $page }.
example-puzzle = Un laberinto
example-solved = El camino correcto
blurb-for-children = ¿Puedes encontrar el camino?|Toma un lápiz y descúbrelo. Los laberintos empiezan pequeños y crecen contigo, y todas las soluciones están al final.
blurb = { $summary }.|Afila el lápiz, elige por dónde entrar y mira adónde te lleva. Todas las soluciones están al final.
too-few-pages = Con { $pages } páginas es demasiado delgado para la impresión bajo demanda, que encuaderna { $limit } o más.
too-many-pages = Con { $pages } páginas es demasiado grueso para la impresión bajo demanda, que encuaderna como máximo { $limit } con este papel.
fewer-from-page = A partir de aquí, algunas páginas llevan menos retos, para que se puedan leer.
puzzle-has-no-way = El reto { $number } no tiene solución.
puzzle-twice = El reto { $number } es igual que uno anterior.
heading-twice = El reto { $number } es el primero que repite historia. Un tema tiene { $stories }, y un encabezado propio sustituye a una.
trail-too-small = Las letras o los números del reto { $number } miden menos de 7 pt, demasiado poco para imprimir.
too-many-blanks = Aquí empiezan más de { $most } páginas en blanco seguidas, que la impresión bajo demanda rechaza.
picture-not-chosen = No se ha elegido imagen, así que se imprime un marco vacío.
words-not-written = Esta página de texto aún no tiene palabras.
words-overflow = El texto se sale por el pie de la página.
picture-too-coarse = Una imagen se imprime a { $dpi } ppp, menos de los { $least } que piden las imprentas. Tiene { $size } píxeles y necesita { $needed }.
unusual-trim = La impresión bajo demanda admite papel de 4 x 6 a 8,5 x 11,69 pulgadas.
odd-pages = Una hoja tiene dos caras, así que la imprenta añadiría una página a estas { $pages } y el lomo no coincidiría.
colour-on-cream = { $setting } es crema, que la impresión bajo demanda solo admite con tinta negra.
other-page-count = Pediste { $asked } páginas, y el libro tiene ahora { $pages }. Añade o elimina páginas para ajustarlo.
on-the-cover = Cubierta: { $problem }
on-page = Página { $page }: { $problem }
list-cut-short = { $setting } es { $count }, así que el libro omite el resto de las { $listed } palabras y formas.
grids-cut-short = { $setting } es { $count }, así que el libro omite el resto de las { $listed } mallas.
small-for-age = El reto { $number } tiene celdas de unos { $millimetres } mm, pequeñas para esta edad. Conviene un papel más grande, menos retos por página o una palabra más corta.
too-many-for-the-age = El laberinto tiene { $cells } celdas, y para esta edad convienen unas { $suited }.
few-choices = Este laberinto deja pocas decisiones de verdad. Uno más grande, o con otros extremos, daría más.
always-cropped = { $setting } no tiene efecto en una imagen a la que se ajusta el laberinto, que nunca conserva su margen.
shade-to-see = Colorea el camino correcto y aparecerá una imagen.
sheet-mud = Encuentra el camino más barato. Un paso al barro cuesta 5, y cualquier otro, 1.
sheet-stairs = Las marcas son escaleras. Entra por una y sal por la marca igual.
sheet-cost = El camino más barato cuesta { $cost }.
puzzles-of-grade = { $count } { NUMBER($count) ->
        [one] reto
       *[other] retos
    } de nivel { $first }
puzzles-of-grades = { $count } { NUMBER($count) ->
        [one] reto
       *[other] retos
    }, de nivel { $first } a { $last }
you = Tú
way-out = Salida
answers-begin = Las soluciones empiezan en la página { $page }.
answer-number = Solución { $number }
puzzle-number = Reto { $number }
size-in-cells = { $width } × { $height }
size-in-rings = { $rings } { NUMBER($rings) ->
        [one] anillo
       *[other] anillos
    }
size-in-floors = { $floors } plantas de { $size }

## Limits

too-many-cells = { $width } y { $height } dan { $cells } celdas. El límite para { $what } es de { $most }.
too-many-rings = { $height } da { $cells } celdas. El límite para { $what } es de { $most }.
side-too-long = { $setting } debe ser como máximo { $most } para { $algorithm }.
too-many-puzzles = { $setting } debe ser como máximo { $most } para retos de este tamaño.
fitted-size-refused = El tamaño adecuado sería { $size }, pero no se puede crear: { $problem }
a-maze = un laberinto
a-dungeon = una mazmorra
each-of-levels = cada uno de los { $count } niveles
each-of-floors = cada una de las { $count } plantas
a-comparison = una comparación
a-puzzle = un reto de un libro
a-shape = una forma
a-portrait = un retrato
several-floors = un laberinto de varias plantas
a-grid = una malla de tipo «{ $grid }»
this-grid = esta malla
a-chosen-difficulty = una dificultad elegida
too-many-to-list = La lista de { $part } solo se da hasta { $most } celdas. Reduce { $setting } o { $height }, o usa una exportación.
not-in-core = volund/core no incluye lo que necesita este valor de { $setting }. Para tenerlo, importa desde "volund".
idle-in-core = { $setting } no tiene efecto en volund/core y no se incluye en el enlace.
notes-not-in-core = En volund/core una aventura tiene su mapa, pero no nombres, notas ni muebles. Para tenerlos, importa desde "volund".

## Links

too-large-for-a-link = Esto es demasiado grande para un enlace, así que la dirección no lo guarda. Para compartirlo, guarda su archivo de proyecto.
not-in-the-link = Era demasiado grande para un enlace. Abre su archivo otra vez.
newer-link = Este enlace es de una versión más reciente de Volund (v={ $version }), y esta no puede abrirlo.
link-too-long = El enlace es demasiado largo. El límite es de { $limit } caracteres.
unknown-name = Se ignoró el nombre desconocido { $name }. El más parecido es «{ $nearest }».
not-for-this-kind = Se ignoró { $setting }: el tipo «{ $kind }» no tiene esa opción.
link-refused = No se abrió ese enlace. { $problem }
link-partly-read = Este enlace tiene un error, así que puede que no muestre todo lo previsto. { $problem }
link-cut-off = El enlace parece incompleto. Vuelve a copiarlo entero.

## What empty fields show

size-by-difficulty = según dificultad
by-size = según tamaño
by-seed = según semilla
no-limit = ninguno
no-heading = ninguno
by-audience = según público
some-words = Ana, Bruno, Carlota
some-names = Un nombre en cada línea
some-trails = ANA, o 1-20
by-count = Libre

## Notices

link-copied = Enlace copiado.
embed-copied = Código de inserción copiado.
cancelled = Cancelado.
difficulty-dropped = Dificultad pasa a Cualquiera, para conservar el tamaño.
game-kept = Tu partida está guardada. La encontrarás en la pestaña Jugar.
game-resumed = Se reanudó tu partida guardada.
game-overtaken = Esta partida siguió en otra pestaña y ya está al día.
print-the-pdf = Para imprimir un libro, descarga su PDF.
too-large-to-print = Este laberinto no cabe en una hoja. Descárgalo como PNG o SVG.
saved-without-refused = El archivo se crea sin el valor rechazado.

## Controls

new-maze = Nuevo laberinto
new-dungeon = Nueva mazmorra
new-book = Nuevo libro
play = Reproducir
pause = Pausar
playing = Reproduciendo
place = { $step } / { $steps }
step-of-steps = Paso { $step } de { $steps }
after-all-steps = Terminado en { $steps } { NUMBER($steps) ->
        [one] paso
       *[other] pasos
    }
steps-a-second = { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    } por segundo
rings = Anillos
cell-numbers = Números de celda
format-label = El formato
circles = Círculos
inches = { $size } pulg.
dungeons = Mazmorras
any = Cualquiera
mixed = Variado
no-audience = Todos
needs-plain-rows = { $choice } (requiere filas simples de cuadrados)
not-with = { $choice } (no con { $algorithm })
default-algorithms = Hunt-and-Kill, y Prim en mazmorras

## Captions

getting-ready = Preparando…
not-begun = Aún no ha pasado nada. Pulsa Reproducir o Paso para empezar.
replaying = Repitiendo hasta ese paso…
row-and-column = la fila { $row }, columna { $column }
ring-and-cell = la celda { $column } del anillo { $row }
on-the-left = Izquierda, { $algorithm }: { $caption }
on-the-right = Derecha, { $algorithm }: { $caption }
race-finished = Ambos han terminado. El azul intenso es el camino que halló cada uno, y sus cifras están abajo.
race-without-a-way = Ambos han terminado, pero { $algorithm } no halló un camino único entre estos ciclos.
cheapest-way = El camino más barato cuesta { $cost } y pasa por { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }. Haz clic o toca para ocultarlo.
loops-are-left = { $algorithm } rellenó { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }. Quedan todos los ciclos, así que no da un camino único.
solver-found-the-best = { $algorithm } visitó { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    } y halló el mejor camino. Cuesta { $cost }.
solver-finished = { $algorithm } visitó { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }. Su camino cuesta { $cost }, y el mejor cuesta { $least }.
side-finished = Terminado.
both-finished = Ambos terminaron. Sus cifras están abajo.
how-to-paint = Arrastra sobre las celdas para quitarlas, o sobre el espacio vacío para añadir más.
too-large-to-edit = Las paredes se pueden editar en laberintos de hasta { $most } celdas.
walls-left-behind = Este es otro laberinto. Recupera el tuyo con Deshacer.
taken-as-shape = No contiene un laberinto, así que le da su forma a este.
taken-as-portrait = Es una fotografía, así que las paredes la dibujan.
portrait-from-a-photo = Retrato a partir de una foto
not-in-a-portrait = { $choice } (no en un retrato)
pasted = Texto pegado
maze-altered = Un laberinto de { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }. Haz clic en él para ver la solución.
picture-of-opened = Laberinto abierto, { $size }
check-perfect = Perfecto: una pieza, sin ciclos.
check-imperfect = No es perfecto: { $pieces } { NUMBER($pieces) ->
        [one] pieza
       *[other] piezas
    }, { $loops } { NUMBER($loops) ->
        [one] ciclo
       *[other] ciclos
    }.
shortest-in-cells = El camino más corto tiene { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    }.
shortest-in-blocks = El camino más corto tiene { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    } de un bloque.
choose-ends = Activa «Inicio y meta» y arrastra las marcas a su lugar.
key-on-a-loop = En un ciclo
key-walled-off = Aislada
lost = El seguidor de pared se perdió: su pared nunca toca la meta.
lost-beside-solution = El seguidor de pared se perdió. La línea es la solución que no encontró.
way-out-length = El camino más corto a la llave y a la puerta tiene { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    }.
dungeon-finished = Terminada, con { $count } { NUMBER($count) ->
        [one] sala
       *[other] salas
    }. Pulsa «Jugar esta mazmorra» para buscar la salida.
adventure-finished = Terminada, con { $count } { NUMBER($count) ->
        [one] sala
       *[other] salas
    } en este nivel. Haz clic o toca una sala para ver su nota.
players-map = Terminada, tal como pueden verla los jugadores.
way-on-length = El camino más corto por este nivel, con sus llaves y sin puertas secretas, tiene { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    }.
distance-key = Amarillo es cerca y azul, lejos. Haz clic en una celda para medir desde ella.
solution-length = La solución pasa por { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }. Haz clic o toca para ocultarla.
maze-finished = Terminado, con { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }. Haz clic o toca el laberinto para ver la solución.
picture-hidden = Terminado, con una imagen oculta. Haz clic o toca el laberinto para verla.
word-cramped = Terminado, pero la palabra necesita más celdas para leerse. Deja vacíos Ancho y Alto, y elegirá su propio tamaño.
one-page = Página { $last } de { $pages }. El libro tiene { $count } { NUMBER($count) ->
        [one] reto
       *[other] retos
    }, con las soluciones al final.
two-pages = Páginas { $first } y { $last } de { $pages }. El libro tiene { $count } { NUMBER($count) ->
        [one] reto
       *[other] retos
    }, con las soluciones al final.
picture-of-maze = Laberinto ({ $algorithm }), { $size }
picture-of-dungeon = Mazmorra, { $size }
picture-of-comparison = Dos laberintos, { $size }
picture-of-book = Páginas del libro de retos
how-it-works = Cómo funciona
how-algorithm-works = Cómo funciona { $algorithm }
how-left-works = Izquierda: cómo funciona { $algorithm }
how-right-works = Derecha: cómo funciona { $algorithm }
hidden-from-players = La solución se oculta en la vista de jugadores.

## The game

step-count = { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    }
game-won = Ganaste en { $count } { NUMBER($count) ->
        [one] paso
       *[other] pasos
    } y { $time }. El camino más corto tiene { $fewest }.
ride-ended = Llegaste a la meta con un solucionador. Pasos: { $count }. El camino más corto tiene { $fewest }.
riding = Vas con un solucionador. Muévete para tomar el mando.
rider-lost = El solucionador da vueltas en círculo y se rinde.
ride-along = Ir con un solucionador
ride-with = Solucionador con el que ir
solver-arrived = Ir de pasajero no da estrellas. ¡Inténtalo tú!
race-the-ghost = ¡Corre contra el fantasma de tu amigo! Su tiempo es { $time } y sale a la vez que tú.
racing = Tu tiempo es { $own }. El del fantasma, { $time }.
ready-to-play = Listo. Pulsa el dibujo para jugar.
begin-on-the-hero = Empieza sobre el personaje y traza el camino desde ahí.
find-a-key = Busca una llave. La estrella indica dónde.
beat-the-ghost = ¡Has batido los { $time } del fantasma!
lost-to-the-ghost = El fantasma llegó antes, en { $time }.
ghost-damaged = El fantasma de este enlace está dañado o es de otro laberinto, así que juegas sin él.
discard-to-race = Tienes una partida guardada de este laberinto. Descártala para correr contra el fantasma.
no-such-look = El enlace pide paredes de { $name }, pero los aspectos son { $looks }.
perfect = ¡Genial!
won-with-a-hint = ¡Muy bien! Gana sin pistas para lograr la tercera estrella.
won-the-long-way = ¡Muy bien! Un camino más corto da más estrellas.
new-best-time = Es tu mejor tiempo.
best-time = Tu mejor tiempo es { $time }.
stars-of-three = { $count } de 3 estrellas
stars-in-all = { $count } de { $most } estrellas
next-maze = Siguiente laberinto
challenge-a-friend = Retar a un amigo
challenge-copied = Enlace copiado. Quien lo abra correrá contra tu fantasma.
copy-result = Copiar resultado
result-copied = Resultado copiado.
result-to-paste = Laberinto de Volund del { $date }, mi mejor resultado: { $stars } en { $time }. { $streak }
streak = Días seguidos: { $count }.
journey = El viaje
journey-ended = ¡Era el último nivel del viaje!
level-of-journey = Nivel { $number } de { $levels }
maze-of-the-day = Laberinto del día
maze-of-a-day = Laberinto del { $date }
about-the-days-maze = Hoy todo el mundo tiene el mismo laberinto.
todays-result = Tu mejor resultado de hoy: { $result }.
play-the-days-maze = Jugar el de hoy
own-game = Elige el tuyo
more-mazes = Más laberintos
hint = Pista
no-hint = Desde aquí no se encontró ningún camino.
first-person = Primera persona
look-of-walls = Paredes: { $look }
dark = A oscuras
sound = Sonido
full-stop = { $text }.
ways-open = Abierto: { $ways }.
hint-is = Pista: { $way }.
goal-lies = La meta está { $way }, a una distancia de { $count }.
way-walked = { $way } (ya visitado)
way-locked = { $way } (cerrado con llave)
way-door = { $way } (puerta)
way-stairs = { $way } (escalera)
blocked = Sin paso.
goal-on-floor = La meta está en la planta { $floor }.
way-by-stairs = toma la escalera
way-up = arriba
way-up-right = arriba a la derecha
way-right = a la derecha
way-down-right = abajo a la derecha
way-down = abajo
way-down-left = abajo a la izquierda
way-left = a la izquierda
way-up-left = arriba a la izquierda
way-ahead = delante
way-ahead-right = delante a la derecha
way-behind-right = detrás a la derecha
way-behind = detrás
way-behind-left = detrás a la izquierda
way-ahead-left = delante a la izquierda
find-the-star = Busca el camino hasta la estrella.
on-stairs = La escalera { $letter } lleva a la planta { $floor }. Pulsa Escalera.
take-the-stairs = Escalera
find-the-key = Busca la llave y luego la puerta que abre.
find-the-door = Tienes la llave. Ahora busca la puerta que abre.
door-is-locked = La puerta está cerrada. Busca primero la llave.
find-the-stairs = Busca la escalera de bajada.
find-the-great-key = Busca la gran llave y luego la salida.
find-the-way-out = Tienes la gran llave. Ahora busca la salida.
needs-key = La puerta está cerrada. Busca la llave «{ $key }».
took-key = Encuentras la llave «{ $key }».
used-key = La llave «{ $key }» gira en la cerradura.
found-secret = ¡Encuentras una puerta secreta!
needs-the-winch = Esta reja se levanta con un torno que está al otro lado.
portcullis-raised = Levantas la reja con el torno. Es un atajo.
feel-a-draught = Notas una corriente de aire. Empuja la pared para saber por qué.
on-level = Nivel { $number } de { $levels }: { $report }
carrying = { $report } Llaves: { $keys }.
saved-maze = Laberinto { $seed }, { $size }
saved-book = Libro { $seed }
saved-dungeon = Mazmorra { $seed }, { $size }
saved-adventure = Aventura { $seed }, { $size }
resume-game = Reanudar { $game }
discard-game = Descartar { $game }
unexplored = Sin explorar
room-number = Sala { $number }
number-and-name = { $number }. { $name }
name-of-room = Nombre de la sala { $number }
note-on-room = Nota de la sala { $number }
more-rooms = Salas { $first } a { $last } de { $count }. Haz clic en una sala del mapa para ver otras.

## Statistics

when-finished = Al terminar
junctions = Bifurcaciones
longest-path = Camino más largo
solution-cells = Longitud de la solución
hunts = Cazas
difficulty = Dificultad
count-and-share = { $count } ({ $share })
percent = { $share } %
counter = { $name }: { $count }
with-mean = { $figure } · media { $mean }
grade-and-effort = { $grade } (esfuerzo { $effort })
so-far = Hasta ahora: { $counts }
dead-end-count = { $count } { NUMBER($count) ->
        [one] callejón
       *[other] callejones
    }
hunt-count = { $count } { NUMBER($count) ->
        [one] caza
       *[other] cazas
    }
walks-plot = Caminatas por número de pasos
with-scan = barrido { $scan }
with-walk-limit = límite de caminata { $limit }
with-braid = { $braid } % de trenzado

## The titles of steps

start = Inicio
starting-at = Empieza en { $to }.
carve = Excavar
wander = Vagar
walk = Caminar
backtrack = Retroceder
north = Norte
west = Oeste
braid = Trenzar
join = Unir
drop = Bajar
next-row = Fila siguiente
grow = Crecer
retire = Retirar
hunt = Cazar
keep = Conservar
wall-across = Pared horizontal
wall-down = Pared vertical
run = Tramo
close = Cerrar
erase = Borrar
rooms = Salas
corridors = Pasillos
doors = Puertas
dead-ends = Callejones
walls = Paredes
actors = Actores
straighten = Enderezar
ways = Entradas y salidas
loops = Ciclos
widen = Ensanchar
shapes = Formas
caves = Cuevas
gates = Arcos y rejas
secrets = Secretos
locks = Cerraduras
stock = Poblar
axis = Eje
wings = Alas
drift = Socavón
galleries = Galerías
caverns = Cavernas
passages = Pasadizos
water = Agua
short-cut = Atajo
fill = Rellenar
search = Buscar
arrive = Llegar
follow = Seguir
tunnel = Túnel
starting = Empieza en una celda al azar.

## Lesson: aldous broder

aldous-character = Todos los laberintos posibles son igual de probables. Rápido al principio y lento al final.
aldous-start-lesson = Elige una celda al azar.
aldous-carve-lesson = Pasa a cualquier vecina al azar. Si está sin visitar, excava hasta ella.
aldous-carve-at = Primera visita a { $to }, así que se excava la entrada.
aldous-wander-lesson = Si ya estaba visitada, pasa a ella sin excavar.
aldous-wander-at = Pasando por { $to }, que ya está en el laberinto.
aldous-overall = Vagando al azar y excavando hasta cada celda nueva.
aldous-carve-doing = Excavando hasta una celda en su primera visita.
aldous-wander-doing = Vagando por celdas que ya están en el laberinto.

## Lesson: backtracker

backtracker-character = Las rutas más largas y sinuosas de todas, y pocos callejones sin salida.
backtracker-start-lesson = Pon una celda al azar en la pila.
backtracker-walk-lesson = Excava hacia una vecina sin visitar, al azar, y ponla en la pila.
backtracker-walk-at = Caminando por { $to } y apilando cada celda.
backtracker-backtrack-lesson = Si no puedes seguir, saca celdas de la pila hasta que una tenga salida.
backtracker-backtrack-at = No hay salida desde { $from }. Retrocediendo por la pila.
backtracker-overall = Caminando y retrocediendo por turnos.
backtracker-walk-doing = Caminando al azar y apilando cada celda.
backtracker-backtrack-doing = Retrocediendo por la pila hasta una celda con salida.

## Lesson: binary tree

binary-character = El más simple de todos. Todas las rutas tienden a la esquina superior izquierda.
binary-up-lesson = Lanza una moneda en cada celda. Si sale cara, o en el borde izquierdo, excava al norte.
binary-up-at = Conectando al norte desde { $to }.
binary-left-lesson = Si no sale cara, o en la fila superior, excava al oeste.
binary-left-at = Conectando al oeste desde { $to }.
binary-overall = Conectando cada celda al norte o al oeste, fila por fila.
binary-up-doing = Conectando una celda al norte.
binary-left-doing = Conectando una celda al oeste.

## Lesson: braid

braid-lesson = Abre el { $braid } % de los callejones sin salida hacia una celda vecina, otro callejón si lo hay.
braid-at = El callejón sin salida de { $from } se abre y forma un ciclo.
tunnel-lesson = Si un pasaje recto cruza el camino y detrás hay una celda sin visitar, pasa por debajo el { $weave } % de las veces.
tunnel-at = Pasando bajo un pasaje para salir en { $to }.
tunnel-doing = Caminando por debajo de un pasaje.
reveal-character = Su solución dibuja una imagen. Todo lo demás serpentea igual, para que no se note nada hasta resolverlo.
reveal-lesson = Primero se traza a escondidas un camino que recorre la imagen. Luego los pasajes se abren al azar, para guardar el secreto.
reveal-at = Uniendo { $from } con su vecina, según el plan.
reveal-doing = Uniendo celdas en orden aleatorio, para no revelar nada.
own-start-lesson = Tu programa elige una celda para empezar.
own-carve-lesson = Abre la pared entre dos vecinas que aún no une ningún camino.
own-carve-at = Abriendo la pared de { $from } a { $to }.
own-move = Mover
own-move-lesson = Va a una celda o la mira, sin cambiar ninguna pared.
own-move-at = Yendo a { $to }. No cambia ninguna pared.
own-illegal = No válido
own-illegal-lesson = Un paso que rompe una regla se marca en la línea de tiempo. Ve a él para leer por qué.
own-illegal-at = Este paso no es válido.
not-legal-because = No válido: { $why }
own-doing = Reproduciendo los pasos de tu programa.
braid-doing = Trenzando: los callejones sin salida se abren y forman ciclos.

## Lesson: eller

eller-character = Solo necesita una fila en memoria, así que podría seguir sin fin.
eller-join-lesson = A lo largo de la fila, une algunas vecinas de conjuntos distintos. En la última fila, únelas todas.
eller-join-at = Uniendo { $from } al conjunto de su derecha.
eller-part-at = Se conserva la pared a la derecha de { $from }.
eller-drop-lesson = Excava hacia abajo al azar, al menos una vez por conjunto.
eller-drop-at = Excavando hacia abajo desde { $from }, para que su conjunto continúe.
eller-hold-at = Se conserva la pared debajo de { $from }.
eller-next-row-lesson = Las celdas alcanzadas desde arriba conservan su conjunto. Las demás inician uno nuevo.
eller-next-row-at = Bajando a la fila que empieza en { $from }.
eller-overall = Uniendo celdas en cada fila y bajando sus conjuntos a la siguiente.
eller-join-doing = Uniendo algunas vecinas de la fila.
eller-drop-doing = Bajando cada conjunto a la fila siguiente.
eller-next-row-doing = Pasando a la fila siguiente.

## Lesson: growing tree

growing-character = Si elige la celda más nueva, actúa como Vuelta atrás; si elige al azar, casi como Prim.
growing-start-lesson = Pon una celda al azar en la lista.
growing-grow-lesson = Elige de la lista { $which }. Excava hacia una vecina sin visitar, al azar, y añádela a la lista.
growing-grow-at = Creciendo desde { $from }.
growing-retire-lesson = Si no tiene vecinas sin visitar, quítala de la lista.
growing-retire-at = Nada puede crecer desde { $to }, así que sale de la lista.
growing-overall = Creciendo desde las celdas de la lista y retirando las que no tienen salida.
growing-grow-doing = Creciendo desde una celda de la lista.
growing-retire-doing = Retirando las celdas que no tienen salida.
pick-mix = la celda más nueva o una al azar
pick-newest = la celda más nueva
pick-oldest = la celda más antigua
pick-random = una celda al azar

## Lesson: hunt and kill

hunt-kill-character = Las caminatas largas dan pasajes sinuosos y pocos callejones sin salida, sin necesidad de pila.
hunt-kill-start-lesson = Elige una celda al azar y márcala como visitada.
hunt-kill-walk-lesson = Excava hacia una vecina sin visitar, al azar, hasta que no haya ninguna.
hunt-kill-walk-at = Caminando por { $to }, sin entrar nunca en una celda visitada.
hunt-kill-hunt-lesson = Barre { $order } hasta la primera celda sin visitar junto a una visitada. Conéctalas y vuelve a caminar.
hunt-kill-hunt-at = La caza { $order } halla una celda nueva en { $to }.
hunt-kill-visited-at = La caza pasa por { $to }, que ya está visitada.
hunt-kill-remote-at = La caza pasa por { $to }, que no tiene vecinas visitadas.
hunt-kill-overall = Caminando y cazando por turnos.
hunt-kill-walk-doing = Caminando al azar por celdas sin visitar.
hunt-kill-hunt-doing = Cazando { $order } una celda nueva.
hunt-kill-limited-walk-lesson = Excava hacia una vecina sin visitar, al azar, durante { $limit } { NUMBER($limit) ->
        [one] paso
       *[other] pasos
    } como máximo.
hunt-kill-random-hunt-lesson = Elige al azar una celda sin visitar junto a una visitada. Conéctalas y vuelve a caminar.
by-rows = fila por fila
by-columns = columna por columna
by-rings = anillo por anillo
by-places = a través de los anillos
at-random = al azar

## Lesson: kruskal

kruskal-character = Crece por todas partes a la vez y da una textura uniforme, con muchos callejones cortos.
kruskal-join-lesson = Cada celda empieza en su propio conjunto. Toma una pared al azar. Si separa dos conjuntos, ábrela y únelos.
kruskal-join-at = La pared junto a { $to } separa dos conjuntos, así que se abre y se unen.
kruskal-keep-lesson = Si ambos lados son del mismo conjunto, conserva la pared: abrirla crearía un ciclo.
kruskal-keep-at = Ambos lados de la pared junto a { $to } son del mismo conjunto, así que se conserva.
kruskal-overall = Probando paredes al azar: cada una une dos conjuntos o se conserva.
kruskal-join-doing = Uniendo dos conjuntos al abrir la pared que los separa.
kruskal-keep-doing = Conservando las paredes cuyos lados ya están conectados.

## Lesson: prim

prim-character = Se extiende desde el inicio, con muchos callejones cortos y rutas directas.
prim-start-lesson = Elige una celda al azar. Sus vecinas son la frontera.
prim-grow-lesson = Conecta una celda de la frontera con una vecina visitada, ambas al azar. Sus otras vecinas pasan a la frontera.
prim-grow-at = Se toma de la frontera { $to } y se conecta al laberinto.
prim-overall = Extendiendo el laberinto al azar por las celdas de su frontera.

## Lesson: recursive division

division-character = Añade paredes en vez de excavar, lo que deja paredes largas y rectas, y recuadros.
division-across-lesson = Empieza sin paredes. Divide una cámara alta con una pared horizontal que tenga una abertura.
division-across-at = Una pared horizontal divide ahora la cámara con esquina en { $from }.
division-down-lesson = Divide una ancha en vertical. Sigue hasta que todas tengan una celda de grosor.
division-down-at = Una pared vertical divide ahora la cámara con esquina en { $from }.
division-overall = Dividiendo cámaras, en horizontal y en vertical, con paredes de una sola abertura.
division-across-doing = Levantando una pared horizontal en una cámara.
division-down-doing = Levantando una pared vertical en una cámara.

## Lesson: sidewinder

sidewinder-character = Un largo pasillo arriba, y ningún callejón sin salida para quien va subiendo.
sidewinder-run-lesson = Lanza una moneda en cada celda. Si sale cara, y en toda la fila superior, excava al este.
sidewinder-run-at = El tramo sigue al este hasta { $to }.
sidewinder-close-lesson = Si no sale cara, o en el borde, excava al norte desde una celda del tramo, al azar.
sidewinder-close-at = El tramo termina y se abre al norte desde { $from }.
sidewinder-overall = Excavando tramos al este y cerrando cada uno con una abertura al norte.
sidewinder-run-doing = Excavando un tramo al este.
sidewinder-close-doing = Cerrando el tramo con una abertura al norte.

## Lesson: wilson

wilson-character = Todos los laberintos posibles son igual de probables. Lento al principio y rápido al final.
wilson-start-lesson = Haz que una celda al azar sea el laberinto.
wilson-start-at = El laberinto empieza con una sola celda, en { $to }.
wilson-wander-lesson = Desde una celda sin visitar, vaga al azar y recuerda el camino.
wilson-wander-at = Vagando por { $to } en busca del laberinto.
wilson-erase-lesson = Cuando el camino se cruce consigo mismo, borra el ciclo.
wilson-erase-at = El camino se cruzó consigo mismo en { $to }, así que se borra el ciclo.
wilson-carve-lesson = Cuando el camino llegue al laberinto, excávalo entero.
wilson-carve-at = El camino llegó al laberinto. Se excava de vuelta por { $to }.
wilson-overall = Vagando, borrando ciclos y excavando cada camino que llega al laberinto.
wilson-wander-doing = Vagando en busca del laberinto.
wilson-erase-doing = Borrando un ciclo del camino.
wilson-carve-doing = Excavando el camino que llegó al laberinto.

## Lesson: dungeons

rooms-place-lesson = Prueba salas de tamaño y posición aleatorios. Descarta las que se superpongan a otra.
rooms-place-at = Cabe una sala en { $from }.
rooms-reject-at = La sala probada en { $from } se superpone a otra.
corridors-dig-lesson = Llena todo el espacio entre las salas con un laberinto, excavado con { $algorithm }.
corridors-dig-at = El laberinto de pasillos llega a { $to }.
corridors-seek-at = Buscando dónde cavar, en { $to }.
doors-open-lesson = Abre cada sala por un punto de su borde, al azar, y luego une lo que siga aislado.
doors-open-at = Se abre una sala en { $to }.
doors-connect-at = Un acceso en { $to } une una parte que estaba aislada.
doors-loop-at = Un acceso adicional en { $to } crea un ciclo.
dead-ends-fill-lesson = Rellena el suelo que tenga paredes por tres lados, de las puntas hacia dentro.
dead-ends-fill-at = Rellenando el callejón sin salida de { $to }.
dead-ends-pave-at = Se pone el suelo de la sala de { $from }.
walls-clear-lesson = Quita toda pared que no tenga suelo entre sus ocho vecinas.
walls-clear-at = Quitando las paredes sobrantes de la fila, desde { $from }.
actors-player-lesson = Coloca al jugador, una puerta con llave lejos de él, y la llave donde más alargue el camino.
actors-player-at = El jugador empieza en { $to }.
actors-exit-at = La puerta con llave está en { $to }.
actors-key-at = La llave está en { $to }.
rooms-place-doing = Probando salas al azar y descartando las que se superponen.
corridors-dig-doing = Cavando un laberinto de pasillos alrededor de las salas.
doors-open-doing = Abriendo puertas entre las salas y los pasillos.
dead-ends-fill-doing = Rellenando callejones sin salida, de las puntas hacia dentro.
walls-clear-doing = Quitando las paredes que no tocan ningún suelo.
actors-player-doing = Colocando los actores: el jugador, la puerta cerrada y su llave.
doors-loops-lesson = Abre cada sala, une lo que siga aislado y añade más accesos para crear ciclos.
dead-ends-some-lesson = Rellena el suelo que tenga paredes por tres lados, de las puntas hacia dentro, salvo una parte que se conserva.
dead-ends-none-lesson = Se conservan todos los callejones sin salida, así que solo se pone el suelo de las salas.
dead-ends-pave-doing = Poniendo el suelo de las salas, antes de rellenar los callejones sin salida.

## Lesson: adventures

straighten-lesson = Sustituye cada rodeo inútil por un camino con un giro como máximo.
straighten-at = Se endereza un pasillo entre { $from } y { $to }.
straighten-doing = Enderezando los rodeos que dejó el laberinto.
ways-lesson = Cava una entrada desde el borde hasta la sala 1, y una salida lo más lejos posible.
ways-stairs-lesson = Entra por la entrada o por la escalera. Baja desde la sala más lejana o, en el último nivel, cava una salida.
ways-entrance-at = Se cava la entrada, que se abre en { $to }.
ways-out-at = Se cava la salida, hasta { $to }.
ways-up-at = La escalera que viene de arriba llega a { $to }.
ways-down-at = Una escalera baja desde { $to }, en la sala más lejana.
ways-doing = Abriendo por dónde entrar y por dónde seguir.
loops-lesson = Une lugares cercanos en el mapa y lejanos a pie, pero sin esquivar nunca una puerta que llevará llave.
loops-at = Un camino nuevo desde { $from } crea un ciclo.
loops-doing = Cavando ciclos, para que haya varias rutas.
widen-lesson = Da a cada pasillo todo su ancho. Los accesos siguen midiendo una casilla.
widen-at = Ensanchando los pasillos de la fila, desde { $from }.
widen-doing = Ensanchando los pasillos.
shapes-lesson = Redondea unas salas, recorta las esquinas de otras y pon dos hileras de columnas en otras.
shapes-round-at = La sala de { $from } toma forma de círculo.
shapes-cross-at = La sala de { $from } toma forma de cruz.
shapes-pillars-at = La sala de { $from } se convierte en un salón con columnas.
shapes-doing = Convirtiendo salas en círculos, cruces y salones con columnas.
caves-lesson = Erosiona algunas salas hasta dejar una cavidad irregular que siga llegando a cada acceso.
caves-at = La sala de { $from } se convierte en cueva.
caves-doing = Erosionando salas para formar cuevas.
gates-lesson = Deja algunos accesos como arcos abiertos y cierra otros con una reja.
gates-arch-at = El acceso de { $to } es un arco abierto.
gates-door-at = Se pone una puerta en { $to }.
gates-portcullis-at = Se pone una reja en el acceso de { $to }.
gates-doing = Poniendo puertas, arcos y rejas.
secrets-lesson = Oculta puertas que no haga falta encontrar. Un pasaje se oculta por ambos extremos.
secrets-at = La puerta de { $to } es secreta.
secrets-doing = Ocultando puertas secretas.
locks-lesson = Cierra con llave puertas que sean el único paso hacia algo, y deja cada llave en algún lugar antes de su puerta.
locks-lock-at = La puerta de { $to } se cierra con llave.
locks-key-at = La llave de esa cerradura está en { $to }.
locks-doing = Cerrando puertas y colocando sus llaves.
actors-adventure-lesson = Pon al jugador en la entrada. Cierra la salida y deja su llave apartada del camino.
actors-first-level-lesson = Pon al jugador en la entrada.
actors-last-level-lesson = Cierra la salida y deja su llave apartada del camino.
stock-lesson = Numera las salas desde la entrada. Da a cada una un nombre y una nota acordes con su forma, profundidad y puertas.
stock-at = Se puebla la sala de { $from }.
stock-doing = Poblando las salas.
axis-lesson = Pon salas en fila: una entrada, un gran salón y una última sala, todas centradas en una línea.
axis-at = Se traza una sala en el eje, hasta { $to }.
axis-doing = Trazando salas a lo largo del eje.
wings-lesson = Centra una sala nueva en una puerta de otra. Si cabe, construye su reflejo al otro lado del eje.
wings-at = Se añade una sala a un ala, hasta { $to }.
wings-doing = Construyendo las alas.
drift-lesson = Abre un túnel ancho y recto por la roca, con raíles y una gran cámara a medio camino.
drift-at = El socavón avanza hasta { $to }.
drift-doing = Abriendo el socavón principal.
galleries-lesson = Abre galerías estrechas desde el socavón y desde otras, y excava un tajo al final de cada una.
galleries-at = Una galería y su sala llegan hasta { $to }.
galleries-doing = Abriendo galerías.
caverns-lesson = Haz crecer cada cueva desde su centro. De dos casillas de su borde, toma la más rodeada.
caverns-at = La cueva crece en { $to }.
caverns-doing = Formando cuevas y pasadizos sinuosos entre ellas.
passages-lesson = Llega a cada cueva nueva por la roca más blanda, de modo que el pasadizo rodee la dura.
passages-at = Un pasadizo serpentea de { $from } a { $to }.
water-lesson = Llena parte de la cueva mayor con un lago, deja salir un arroyo e inunda algunas más.
water-at = El agua se acumula de { $from } a { $to }.
water-doing = Dejando entrar el agua.
short-cut-lesson = Une el extremo de un ala con el principio, tras una reja que solo se levanta desde ese extremo.
short-cut-at = Se cava un atajo de { $from } a { $to }.
short-cut-doing = Cavando un atajo que se abrirá más tarde.
plan-ways-lesson = Entra por un extremo, por la entrada o la escalera, y sigue desde el otro.
plan-loops-lesson = Une salas cercanas para que haya varias rutas, pero sin acortar nunca el camino a la llave.
plan-gates-lesson = Pon puertas, arcos y rejas donde los caminos llegan a las salas.

## Inside the algorithm

pseudocode = Pseudocódigo
no-machine = Elige un solucionador para verlo aquí en acción.
machine-at-rest = Pulsa Reproducir o Paso atrás para verlo en acción.
no-store = No usa pila, cola ni conjuntos.
store-heading = { $title }: { $count }
store-stack = Pila, desde la cima
store-chambers = Pila, desde la cima, con esquina y tamaño
store-queue = Cola, por orden de salida
store-heap = Montículo, por orden de salida
store-list = Lista, desde el final
store-frontier = Frontera, sin orden
store-sets = Conjuntos, de mayor a menor
store-row-sets = Conjuntos, en esta fila o ya bajados
store-run = Tramo, desde la más nueva
store-path = Camino, desde la punta
store-dead-ends = Callejones sin probar
short-place = ({ $row }, { $column })
and-more = y { $count } más
cell-count = { $count } { NUMBER($count) ->
        [one] celda
       *[other] celdas
    }
by-cost = g { $g }
by-estimate = h { $h }
by-sum = { $g } + { $h } = { $f }
steps = Pasos
passages-open = Pasajes abiertos
passages-needed = Pasajes necesarios
backtracks = Retrocesos
steps-in-vain = Pasos sin excavar
cells-retired = Celdas retiradas
walls-kept = Paredes conservadas
cells-passed-over = Celdas saltadas
dead-ends-to-open = Callejones por abrir
cells-visited = Celdas visitadas
most-waiting = Máximo en espera
cost-found = Costo hallado
no-way-found = Ningún camino único
least-cost = Costo mínimo

## Time, memory and bias

hunt-kill-costs = Para n celdas, los barridos de la versión clásica requieren hasta n² pasos, o cerca de n si cada uno se reanuda donde puede, y solo usa un bit de memoria por celda. Favorece los pasajes largos y sinuosos, y cerca de una de cada diez celdas es un callejón sin salida.
hunt-kill-limited-costs = Para n celdas, los barridos de la versión clásica requieren hasta n² pasos, o cerca de n si cada uno se reanuda donde puede, y solo usa un bit de memoria por celda. Cuanto más cortos son los paseos, más callejones sin salida deja y más se nota en el laberinto el orden de la caza.
backtracker-costs = Requiere como máximo 2n pasos para n celdas, y su pila puede llegar a contenerlas casi todas. Favorece las rutas más largas de todas, y cerca de una de cada diez celdas es un callejón sin salida.
prim-costs = Este Prim simplificado no usa pesos: requiere n pasos para n celdas y solo guarda la frontera, más o menos tan larga como el borde de lo excavado. Favorece las rutas que irradian desde el inicio, y más de un tercio de las celdas son callejones sin salida.
kruskal-costs = Prueba cada pared una vez como máximo, en tiempo casi constante con union-find, y guarda un conjunto por celda y una lista de todas las paredes. Favorece los callejones cortos, tres de cada diez celdas, pero ninguna dirección.
wilson-costs = En un cuadrado de n celdas requiere cerca de n log n pasos, la mayoría en los primeros caminos, y recuerda un solo camino. No tiene ningún sesgo: todos los laberintos perfectos son igual de probables.
aldous-costs = En un cuadrado de n celdas requiere cerca de n log² n pasos, la mayoría en busca de las últimas celdas, y solo usa un bit de memoria por celda. No tiene ningún sesgo: todos los laberintos perfectos son igual de probables.
growing-costs = Requiere como máximo 2n pasos para n celdas, y su lista puede llegar a contenerlas casi todas. Su sesgo depende de la elección: pasajes largos con la más nueva, radios rectos con la más antigua y callejones cortos con una al azar.
eller-costs = Requiere cerca de 2n pasos para n celdas y solo recuerda los conjuntos de una fila. Tiene una ligera veta a lo largo de las filas, y la última es casi un solo pasillo.
sidewinder-costs = Requiere n pasos para n celdas y solo recuerda dónde empezó el tramo. Su sesgo es fuerte: la fila superior es un solo pasillo, y ningún camino hacia ella vuelve a bajar.
binary-costs = Requiere n pasos para n celdas y no recuerda nada. Su sesgo es el más fuerte: el lado superior y el izquierdo son pasillos, y desde cualquier celda se llega a su esquina yendo solo al norte y al oeste.
division-costs = Levanta menos de n paredes para n celdas, y su pila de cámaras mantiene una profundidad cercana a log n. Favorece las paredes largas y rectas, cada una con una abertura por la que debe pasar toda ruta que la cruce.
reveal-costs = La planificación requiere tiempo y memoria proporcionales al número de celdas. La solución se hace pasar por la imagen, y el resto serpentea para tener el mismo aspecto.
braid-costs = Requiere un paso por cada callejón sin salida que abre, y guarda una lista de todos. Prefiere unir dos callejones, lo que elimina ambos con una sola abertura.
breadth-costs = Requiere como máximo n pasos para n celdas y recuerda desde dónde se llegó a cada una. No favorece ninguna dirección, así que visita todas las celdas más cercanas que la meta.
depth-costs = Requiere como máximo n pasos para n celdas y recuerda desde dónde se llegó a cada una. Favorece la última vecina que apila, así que la suerte decide si es la búsqueda más rápida o la más lenta.
dijkstra-costs = Con un montículo requiere como máximo un tiempo n log n para n celdas, y recuerda un costo por cada una. No favorece ninguna dirección, así que visita todas las celdas más baratas de alcanzar que la meta.
greedy-costs = Con un montículo requiere como máximo un tiempo n log n para n celdas, y recuerda desde dónde se llegó a cada una. Favorece la dirección de la meta, aunque lleve a un callejón sin salida o por el barro.
a-star-costs = Con un montículo requiere como máximo un tiempo n log n para n celdas, y recuerda un costo por cada una. Favorece la dirección de la meta hasta donde h lo permite, que en un laberinto perfecto suele ser poco.
follower-costs = Recorre cada pasaje dos veces como máximo, una en cada sentido, y solo necesita recordar su primer movimiento. Favorece la izquierda y entra en todos los callejones de ese lado de la solución.
filling-costs = Mira las n celdas para hallar los callejones sin salida y luego rellena cada celda una vez como máximo, con una cola. No favorece nada y tarda lo mismo esté donde esté la meta.

## Pseudocode

code-else = si no:
code-while-unvisited = mientras haya celdas sin visitar:
code-start-at-random = actual ← una celda al azar
code-tunnel = donde quepa un túnel, tomarlo a veces
code-if-current-has-ways = si actual tiene vecinas sin visitar:
code-if-walk-may-go-on = si actual tiene vecinas sin visitar y la caminata mide menos de { $limit }:
code-walk-on = excavar hacia una al azar; actual ← esa
code-scan = para cada celda, { $order }:
code-pass-visited = si está visitada, saltarla
code-pass-remote = si no tiene vecinas visitadas, saltarla
code-hunt-at-random = elegir al azar una celda sin visitar junto a una visitada
code-link-and-go-on = conectarla a una vecina visitada; actual ← la celda; terminar la caza
code-push-at-random = apilar una celda al azar
code-if-top-has-ways = si la cima tiene vecinas sin visitar:
code-carve-and-push = excavar hacia una al azar y apilarla
code-pop = desapilar la cima
code-pick-any-neighbour = siguiente ← una vecina de actual, al azar
code-if-neighbour-is-new = si siguiente está sin visitar:
code-carve-to-it = excavar hacia siguiente; actual ← siguiente
code-move-to-it = actual ← siguiente
code-for-each-but-first = para cada celda salvo la primera, fila por fila:
code-pick-north-or-west = elegir norte u oeste, de los que tenga
code-if-north = si se eligió norte:
code-carve-north = excavar al norte
code-carve-west = excavar al oeste
code-for-each-row = para cada fila:
code-for-each-pair = para cada par de celdas contiguas:
code-if-apart-and-heads = si sus conjuntos difieren, y sale cara o es la última fila:
code-open-and-merge = abrir la pared y unir los conjuntos
code-else-keep-wall = si no, conservar la pared
code-for-each-in-row = para cada celda, salvo en la última fila:
code-if-heads-or-last-chance = si sale cara o es la última oportunidad de su conjunto:
code-carve-down = excavar hacia abajo; la celda de abajo entra en su conjunto
code-else-keep-floor = si no, conservar la pared de abajo
code-new-sets = dar un conjunto nuevo a cada celda restante de abajo
code-list-at-random = poner una celda al azar en la lista
code-pick-listed = elegir de la lista { $which }
code-if-it-has-ways = si tiene vecinas sin visitar:
code-carve-and-list = excavar hacia una al azar y añadirla a la lista
code-unlist = quitarla de la lista
code-own-sets = poner cada celda en su propio conjunto
code-while-many-sets = mientras haya más de un conjunto:
code-take-wall = tomar al azar una pared sin probar
code-if-apart = si sus lados están en conjuntos distintos:
code-first-frontier = visitar una celda al azar; frontera ← sus vecinas
code-while-frontier = mientras la frontera no esté vacía:
code-take-from-frontier = sacar de ella una celda al azar
code-link-to-visited = conectarla a una vecina visitada, al azar
code-widen-frontier = añadir sus vecinas nuevas a la frontera
code-push-whole-grid = apilar toda la malla, sin paredes interiores
code-while-stack = mientras la pila no esté vacía:
code-pop-chamber = desapilar una cámara
code-if-tall = si es alta, o es cuadrada y sale cara:
code-wall-across = levantar una pared horizontal con una abertura
code-wall-down = levantar una pared vertical con una abertura
code-push-halves = apilar cada parte de más de una celda de grosor
code-for-each-cell = para cada celda, fila por fila:
code-add-to-run = añadirla al tramo
code-if-run-goes-on = si no está en el borde, y está en la fila superior o sale cara:
code-carve-east = excavar al este
code-close-run = salvo en la fila superior, excavar al norte desde una celda del tramo, al azar
code-empty-run = vaciar el tramo
code-maze-is-one-cell = laberinto ← una celda al azar
code-begin-path = camino ← la primera celda sin visitar
code-until-maze = hasta que el camino llegue al laberinto:
code-extend-path = extenderlo a una vecina al azar
code-erase-loop = si se cruza consigo mismo, borrar el ciclo
code-carve-path = excavar el camino y sumarlo al laberinto
code-wind-picture = planear un camino por todas las celdas de la imagen
code-wind-the-rest = planear pasajes laterales que serpenteen igual
code-for-each-planned = para cada pasaje planeado, en orden aleatorio:
code-open-it = abrirlo
code-list-dead-ends = listar los callejones
code-until-braided = hasta eliminar el { $braid } %:
code-take-dead-end = tomar al azar uno que siga siendo callejón
code-open-dead-end = abrirle una pared, hacia otro si se puede
code-start-waits = en espera ← el inicio
code-while-waiting = mientras haya celdas en espera:
code-take-nearest = actual ← la primera de la cola
code-take-newest = actual ← la cima de la pila
code-take-cheapest = actual ← la de menor g
code-take-closest = actual ← la de menor h
code-take-likeliest = actual ← la de menor f
code-if-finish = si es la meta, reconstruir el camino y parar
code-for-each-unseen = para cada vecina aún no vista:
code-for-each-unsearched = para cada vecina aún no examinada:
code-for-each-neighbour = para cada vecina:
code-new-cost = nuevo ← g(actual) + su costo
code-if-cheaper = si no se ha visto, o nuevo < su g:
code-note-parent = anotar que viene de actual
code-queue-it = encolarla, un paso más lejos
code-push-it = apilarla
code-wait-by-estimate = ponerla en espera, según su h
code-wait-by-cost = ponerla en espera, con g ← nuevo
code-wait-by-sum = ponerla en espera, con g ← nuevo y f ← g + h
code-hand-on-wall = situarse en el inicio, mano izquierda en la pared
code-until-finish = hasta llegar a la meta:
code-turn-leftmost = mirar al primer lado libre: izquierda, frente, derecha o atrás
code-if-first-move = si repite el primer movimiento, rendirse
code-step-that-way = dar un paso
code-queue-dead-ends = encolar cada callejón salvo el inicio y la meta
code-fill-first = rellenar el primero de la cola
code-queue-new-dead-end = si queda un callejón nuevo, encolarlo
code-rest-is-the-way = lo que queda sin rellenar es el camino

## Lesson: solvers

filling-fill-lesson = Rellena todos los callejones sin salida, salvo el inicio y la meta, y los nuevos que vayan quedando.
filling-fill-at = Rellenando el callejón sin salida de { $to }.
search-nearest-lesson = Toma la celda en espera que esté a menos pasos del inicio y encola sus vecinas nuevas. Cada celda muestra sus pasos.
search-nearest-at = Buscando en { $to }. Ya se examinaron todas las celdas más cercanas al inicio.
search-newest-lesson = Toma la última celda hallada y apila sus vecinas. Así sigues un pasaje hasta el final y luego vuelves a la última bifurcación. Cada celda muestra su profundidad.
search-newest-at = Buscando en { $to }, la celda más nueva de la pila.
search-newest-doing = Buscando por un solo pasaje, hasta el fondo.
search-cheapest-lesson = Toma la celda en espera más barata de alcanzar y calcula cuánto cuesta cada vecina pasando por ella. Cada celda muestra su costo acumulado, g.
search-cheapest-at = Buscando en { $to }. Ya se examinaron todas las celdas más baratas de alcanzar.
search-cheapest-doing = Buscando desde el inicio hacia fuera, primero en las celdas más baratas.
search-closest-lesson = Toma la celda en espera que parezca más cercana a la meta, y olvida lo que costó llegar a ella. Cada celda muestra h, los pasos que faltarían sin paredes.
search-closest-at = Buscando en { $to }, la celda en espera que parece más cercana a la meta.
search-closest-doing = Buscando primero en las celdas que parecen más cercanas a la meta.
search-arrive-lesson = Al tomar la meta, detente. Cada celda recuerda desde dónde se llegó a ella: sigue esas flechas hasta el inicio.
search-arrive-at = La búsqueda termina en { $to }, la meta, y se reconstruye el camino.
search-arrive-doing = La búsqueda termina en la meta, y el camino se reconstruye hasta el inicio.
breadth-idea = Se extiende como una onda, paso a paso, así que halla un camino con el mínimo de pasos. No tiene en cuenta el barro.
depth-idea = Es como explora una persona con un ovillo de hilo. Siempre halla un camino, pero si hay ciclos puede ser muy largo.
dijkstra-idea = Es la búsqueda en anchura por costo en vez de por pasos: la onda se frena en el barro. Sin barro, las dos son iguales.
greedy-idea = Va directo hacia la meta, así que suele visitar pocas celdas. Las paredes y el barro lo engañan, y su camino no siempre es el mejor.
a-star-idea = Suma la orientación de la búsqueda voraz al rigor de Dijkstra. Como h nunca sobrestima, el camino que halla sigue siendo el más barato.
follower-idea = No necesita mapa ni memoria, así que sirve desde dentro del laberinto. En un laberinto perfecto todas las paredes están unidas, así que no puede fallar.
filling-idea = Necesita el mapa entero y nunca busca la meta. En un laberinto perfecto solo queda la solución, pero si hay ciclos también quedan.
search-likeliest-lesson = Toma la celda en espera con menor f = g + h, donde g es el costo acumulado y h, los pasos que faltarían sin paredes. Cada celda muestra f y, si caben, g y h encima.
search-likeliest-at = Buscando en { $to }. Ninguna celda en espera tiene una f menor.
follower-follow-lesson = Mantén la mano izquierda en la pared. Si hay ciclos, puede que no llegues a la meta.
follower-follow-at = Siguiendo la pared izquierda por { $to }.
follower-lost-at = Perdido y de vuelta en el inicio: esta pared nunca toca la meta.
filling-fill-doing = Rellenando callejones sin salida, de las puntas hacia dentro.
search-nearest-doing = Buscando desde el inicio hacia fuera, primero en las celdas más cercanas.
search-likeliest-doing = Buscando primero en las celdas más prometedoras.
follower-follow-doing = Siguiendo la pared izquierda.

## The page

download-game-kit = Descargar kit de juego
about-kit = Un zip con el PDF, las notas y, de cada nivel, sus imágenes, un mapa de batalla y un archivo Universal VTT
download-foundry = Descargar módulo de Foundry
plan-by-theme = Según el tema
own-tables = Añade tus propias tablas
about-tables = Escribe un título y, debajo, una entrada por línea. Las de Foes, People, Dangers, Treasure, Details o Encounters entran primero en las notas. Cualquier otra tabla, como Rumores, se imprime con el primer nivel.
at-the-table = En la mesa
run-at-the-table = Dirigir en la mesa
stop-running = Dejar de dirigir
open-players-window = Abrir la ventana de los jugadores
about-players-window = Arrastra esa ventana a una segunda pantalla y haz doble clic para ampliarla. Solo muestra lo que reveles. Cambiar de nivel lleva allí al grupo.
hide-this-level = Volver a ocultar este nivel
how-to-reveal = Haz clic en una sala, un pasillo o una puerta secreta para mostrarlo a los jugadores, y otra vez para ocultarlo. No ven lo oscuro.
how-to-move-party = Haz clic donde va el grupo o usa las flechas. Los jugadores ven ese lugar, y las escaleras los llevan al otro nivel.
how-to-read-notes = Haz clic en una sala para leer su nota. Los jugadores no ven nada de ella.
players-window = El mapa de los jugadores
players-waiting = El mapa aparece aquí cuando quien dirige pulsa Dirigir en la mesa, en este mismo navegador.
players-picture = Lo que el grupo ha visto de la mazmorra
about-players-view = Las imágenes, los PDF, los archivos VTT y los mapas de Tiled ya no llevan números, llaves, puertas secretas, notas ni semilla. El enlace, el JSON, el texto, el Markdown y el módulo de Foundry siguen siendo los del máster: no los compartas.
statistics-of-both-mazes = Estadísticas de ambos laberintos
about-walks = Las caminatas hasta ahora, por número de pasos
statistics = Estadísticas
start-and-finish = Inicio y meta
edit-walls = Editar paredes
open-a-maze = Abrir un laberinto…
your-own-algorithm = Tu propio algoritmo
about-own-algorithm = Haz que tu programa escriba el tamaño de su cuadrícula y luego una línea por paso. Una celda es fila × ancho + columna, desde 0.
open-a-trace = Abrir una traza…
steps-legal = Todos los pasos son válidos.
steps-illegal = Pasos no válidos: { $count }. El primero es el paso { $first }.
what-opens = Suelta, pega o escribe aquí un laberinto: texto o imagen
take-a-photo = Tomar una foto
maze-box = Un laberinto en texto
solve-typed = Resolver texto
typed-maze = Laberinto escrito
type-a-maze-first = Primero escribe o pega un laberinto en el cuadro, con una línea por fila.
wall-character = Carácter de pared
wall-character-field = «Carácter de pared», en la pestaña Resolver
wall-is-one-character = Indica un solo carácter, como # o 1.
swap-wall-and-floor = Intercambiar pared y suelo
show-the-picture = Mostrar la imagen
show-walls-read = Paredes leídas
correct-the-reading = Sobre la imagen
review-tools =
    .ends = Inicio y meta
    .crop = Recortar
    .add-wall = Añadir pared
    .remove-wall = Quitar pared
reset-reading = Restablecer
close-picture = Cerrar la imagen
picture-is-not-kept = Ningún enlace puede contener una imagen, así que descarga el PNG para conservar la solución.
picture-of-review = Tu imagen de un laberinto, con las paredes y el camino hallados en ella
review-key = El azul muestra las paredes.
picture-solved = Resuelto: la línea roja es el camino. Toca para elegir otros extremos.
no-way-in-review = No se encontró ningún camino entre estos extremos. Corrige la lectura o elige otros.
picture-solved-in-doubt = Revisa la línea roja: puede que atraviese una pared tenue o rota.
tap-the-start = Toca el inicio y luego la meta.
tap-the-finish = Ahora toca la meta.
picture-unread = No se pudo leer esta imagen tal como está. Recórtala, intercambia pared y suelo o mueve el umbral.
how-to-crop = Arrastra para enmarcar el laberinto.
how-to-add-wall = Dibuja sobre un hueco para cerrarlo.
how-to-remove-wall = Dibuja sobre una mancha o una línea para quitarla.
no-way-to-draw = Aún no hay ningún camino que dibujar. Toca el inicio y la meta, o corrige la lectura.
print-the-png = Para imprimir la solución, descarga el PNG e imprímelo.
places-and-moves = Comprobar movimientos
about-moves = Un punto es una columna y una fila, contadas desde 0, como 3,4. Los movimientos son N, E, S y W (norte, este, sur y oeste), o U, R, D y L (arriba, derecha, abajo e izquierda). La imagen muestra hasta dónde llegan.
about-places = Un punto es una columna y una fila, contadas desde 0, como 3,4. Los movimientos solo se pueden comprobar en un laberinto cuadrado.
one-shape-legend = Imagen
your-maze = Tu laberinto
how-to-edit-walls = Haz clic o toca una pared para abrirla o cerrarla. Con el ratón, puedes arrastrar sobre varias.
how-to-move-ends = Arrastra cada marca a la celda que quieras.
ends-and-solvers = Solucionadores, extremos y estadísticas
how-to-move-by-touch = Traza el camino con el dedo.
legend = Leyenda
cancel = Cancelar
restart = Reiniciar
restart-tip = Reiniciar (Inicio)
step-back = Paso atrás
step-back-tip = Paso atrás (←)
play-tip = Reproducir o pausar (Espacio)
one-step = Paso
step-tip = Paso (→)
next-phase = Fase siguiente
next-phase-tip = Fase siguiente (P)
finish-run = Terminar
finish-tip = Terminar (Fin)
timeline = Línea de tiempo
speed = Velocidad
zoom-out = Alejar
zoom-out-tip = Alejar (−)
zoom-in = Acercar
zoom-in-tip = Acercar (+)
fit-to-window = Ajustar a la ventana
fit-tip = Ajustar a la ventana (0)
previous-pages = Páginas anteriores
next-pages = Páginas siguientes
page-number = Página
perfect-maze = El resultado es un laberinto perfecto:
perfect-maze-means = entre dos celdas cualesquiera hay un único camino, sin ciclos ni zonas aisladas. Por eso, cualquier par de celdas sirve de inicio y meta.
braided-maze = El trenzado añade ciclos, así que este laberinto ya no es perfecto. La solución es un camino de longitud mínima o, con barro, el más barato.
undo = Deshacer
undo-tip = Deshacer (Ctrl+Z)
redo = Rehacer
redo-tip = Rehacer (Ctrl+Mayús+Z)
copy-link = Copiar enlace
download-png = Descargar PNG
play-this-maze = Jugar este laberinto
play-this-dungeon = Jugar esta mazmorra
inside-the-algorithm = El algoritmo por dentro
rooms-and-corridors = Salas y pasillos
paint-by-hand = Pintar a mano
fill-outline = Rellenar contorno
threshold = Umbral
pick-parts = Elegir partes de la imagen
how-to-pick-parts = Las partes azules componen la forma. Toca una parte para añadirla o quitarla.
start-from-one-cell = Empezar con una celda
remove-shape = Quitar forma
take-back = Deshacer
shape-stays-legible = Una forma nunca se reduce tanto que no se reconozca, así que puede salir más difícil de lo que pediste.
style = Estilo
reopen-file = Abrir un proyecto o una descarga…
files-and-printing = Archivos e impresión
download-svg = Descargar SVG
download-pdf = Descargar PDF
download-txt = Descargar texto
download-moves = Descargar movimientos
download-bits = Descargar bits de pared
download-maz = Descargar MAZ
download-num = Descargar NUM
download-json = Descargar JSON
download-trace = Descargar traza
download-tiled-map = Descargar mapa de Tiled
download-universal-vtt = Descargar Universal VTT
download-markdown-notes = Descargar notas en Markdown
tiled-map = Mapa de Tiled
download-stl = Descargar STL
download-cutting-svg = Descargar SVG de corte
workshop = SVG, impresión 3D y corte
copy-moment = Copiar enlace a este paso
download-gif = Descargar GIF
this-step-as-png = Este paso en PNG
this-step-as-svg = Este paso en SVG
about-gif = El GIF se reproduce a la velocidad elegida. Muestra el solucionador, si lo hay.
embed-code = Código de inserción
copy-embed-code = Copiar código de inserción
share-and-embed = Compartir y descargar
key-space = Espacio
play-or-pause = Reproducir o pausar
key-home = Inicio
key-end = Fin
restart-or-finish = Reiniciar, terminar
slower-or-faster = Más lento, más rápido
new-or-solution = Nuevo, solución
key-control = Ctrl
undo-or-redo = Deshacer; con Mayús, rehacer
key-escape = Esc
explore-or-leave = Jugar este laberinto, salir
zoom-or-fit = Zoom, ajustar
key-shift = Mayús
pan = Desplazar
keyboard = Teclado
language-menu = Idioma
examples = Ejemplos
manual = Manual
help-and-language = Ayuda e idioma
it-is-yours = Lo que hagas aquí es tuyo, para compartirlo o venderlo. Nada sale de tu dispositivo.
example-hunt = La caza, celda por celda
about-hunt-example = Sigue paso a paso el barrido de la versión clásica.
example-a-star = A* en el barro
about-a-star-example = Mira g, h y f en cada celda.
example-race = Una carrera
about-race-example = Dijkstra es minucioso; la búsqueda voraz, rápida.
example-wilson = La caminata aleatoria de Wilson
about-wilson-example = Los ciclos se borran hasta que el camino da con el laberinto.
example-kruskal = Los conjuntos de Kruskal
about-kruskal-example = Islas de hexágonos se unen en una sola.
example-circle = Un mapa de distancias
about-circle-example = Un laberinto redondo, coloreado desde el centro.
example-weave = Un entrelazado
about-weave-example = Los caminos pasan unos por encima de otros.
example-word = Una palabra
about-word-example = Escribe un nombre y se convierte en laberinto.
example-hidden = Una imagen oculta
about-hidden-example = Sombrea el camino y aparece un corazón.
example-fish = Para niños
about-fish-example = Un pez, con una historia en sus extremos.
example-centre = Al centro
about-centre-example = Llega al centro de un laberinto redondo de setos.
example-fog = En la niebla
about-fog-example = Encuentra la llave y luego la puerta cerrada.
example-floors = Dos plantas
about-floors-example = Toma la escalera y sal por la marca igual.
example-loops = Una comprobación
about-loops-example = Se colorean los ciclos y se traza el camino más corto.
example-adventure = Una aventura
about-adventure-example = Dos niveles, con notas para cada sala.
example-book = Un libro de retos
about-book-example = Veinticuatro laberintos con soluciones, listos para imprimir.
read-the-manual = Leer el manual (en inglés)
about-examples = Abre uno y cambia lo que quieras.
modes = Qué hacer
picture-and-playback = Imagen y reproducción
settings = Ajustes
easiest = Más fácil
hardest = Más difícil
download-cover = Descargar cubierta
imprint = Tinta e impresión
cover = Cubierta
cover-on-show = La cubierta: contracubierta, lomo y frente. Con { $pages } páginas, el lomo mide { $spine } mm.
download-front = Descargar el frente en PNG
no-pack = Sin tema
own-ages = Otra edad
own-pictures-and-font = Tus imágenes y tu fuente
about-own-files = PNG, JPEG o SVG, y TTF u OTF, de hasta 25 MB cada uno. Se quedan en este dispositivo y van en el archivo de proyecto, pero no en un enlace.
worksheets = Fichas para una clase
spell-each-name = Deletrear cada nombre por el camino
difficulty-and-grids = Dificultad y cuadrículas
this-page = Esta página
all-pages = Todas
page-and-what = Página { $page }: { $what }
chosen-puzzle = La página { $page } de { $pages } tiene el reto { $number } de { $count }, de esfuerzo { $effort }.
choose-a-page = Elige una página para cambiarla.
reroll-page = Otro
easier = Más fácil
harder = Más difícil
lock-page = Fijar
open-page = Abrir
copy-page = Copiar
delete-page = Borrar
move-earlier = Antes
move-later = Después
move-to-page = Mover a pág.
page-heading = Encabezado
page-words = Texto
own-hero = Protagonista
own-goal = Meta propia
choose-picture = Elegir una imagen
remove-file = Quitar: { $what }
other-story = Otra historia
add-a-page = Añadir una página
add-to-book = Añadir a mi libro
put-back = Devolver al libro, como página { $page }
about-putting-back = Allí toma el tema, la tinta y el papel del libro.
page-is-locked = Esta página está fijada. Pulsa Fijar otra vez para cambiarla.
as-easy-as-can-be = Este laberinto es el más pequeño que aún deja elegir camino.
not-for-this-page = Esa herramienta no sirve para este tipo de página.
before-you-print = Antes de imprimir
nothing-to-reject = Comprobado para imprimir: ningún problema.
many-shapes-legend = Imágenes, una por reto
download-zip = Descargar zip
paper-examples = 7x10 o 170x240mm
other-paper-size = Otro tamaño de papel
adventure-title = Título de la aventura
notes-heading = Notas
write-over-notes = Reescribe las que quieras. Las líneas en cursiva se ajustan al mapa.
average-seeds = Promediar 100 semillas
hunt-more-often = Cazar más a menudo
race-two-solvers = Carrera de solucionadores
dismiss = Cerrar
how-to-move = Arrastra por los pasillos, o usa las flechas o WASD.
how-to-walk = Anda y gira con las flechas o WASD, o arrastra. Un toque de tecla da un paso.
how-to-walk-by-touch = Arrastra hacia arriba para andar y de lado para girar, o toca.
how-to-move-diagonally = Q, E, Z y C mueven en diagonal.
fog = Niebla
try-again = Reintentar
start-over = Volver a empezar
leave = Salir
discard = Descartar
keep-it = Conservar
discard-question = ¿Descartar esta partida?
saved-games = Partidas guardadas
site-title = Volund: laberintos y mazmorras
type-a-word = Escribe un nombre
loading = Cargando…

## Changing a dungeon

edit-the-map = Editar el mapa
done-editing = Listo
tools = Herramientas
tool-and-key = { $tool } ({ $key })
kind-field = Tipo
name-field = Nombre
number-field = Número
shape-field = Forma
column-field = Columna
row-field = Fila
room-width = Ancho
room-height = Alto
room-rectangle = Rectangular
room-round = Redonda
room-cross = En cruz
room-pillared = Con columnas
room-cave = Cueva
tiles-wide = { $count } de ancho
opened-by = Se abre con
no-key = Sin llave
a-new-key = Una llave nueva
note-on-thing = Nota
hook-field = Gancho
delete-chosen = Eliminar
nothing-chosen = No hay nada seleccionado
choose-room = Seleccionar la sala { $number }
how-to-select = Elige una sala, una puerta u otra cosa y arrástrala. Arrastra la pared de una sala para cambiar su tamaño.
how-to-draw-a-room = Arrastra sobre el mapa para dibujar una sala.
how-to-dig = Arrastra para cavar un pasillo o añadir suelo dentro de una sala.
how-to-fill = Arrastra para rellenar el suelo con roca.
how-to-place-a-door = Pulsa en una pared o un pasillo para poner una puerta.
how-to-place = Pulsa en el suelo, donde deba ir.
how-to-place-a-way-in = Pulsa en una pared exterior o al final de un pasillo.
how-to-draw-by-keys = Con el teclado, las teclas 1 a 9 eligen una herramienta y las flechas mueven un cursor. Intro agarra y suelta.
cursor-on = { $what }, en { $place }.
cursor-holding = Agarrando en { $place }: { $what }. Intro suelta y Esc lo devuelve a su sitio.
levels-and-sheet = Niveles y hoja
add-a-level = Añadir un nivel
remove-this-level = Quitar este nivel
grow-the-sheet = Ampliar la hoja
grow-up = Ampliar la hoja hacia arriba
grow-right = Ampliar la hoja hacia la derecha
grow-down = Ampliar la hoja hacia abajo
grow-left = Ampliar la hoja hacia la izquierda
start-from-an-empty-sheet = Empezar con una hoja en blanco
draw-or-open = Dibuja o abre la tuya
open-a-dungeon = Abrir una mazmorra
about-opening-dungeons = Un JSON de One Page Dungeon de Watabou, un JSON o TSV de donjon, o un archivo de Volund.
keep-and-reroll = Fijar y regenerar
reroll-note = Regenerar nota
reroll-contents = Regenerar contenido
reroll-level = Regenerar este nivel
reroll-the-rest = Regenerar el resto
lock-room = Fijar
lock-level = Fijar este nivel
about-locking = Las salas y los niveles que fijes no cambian al regenerar el resto.
nothing-to-roll = Un nivel fijado no se regenera. Desmarca antes «Fijar este nivel».
level-is-locked = El nivel { $level } está fijado o tiene una sala fijada. Suéltalo primero.
about-settings-of-own-map = Ahora el mapa es tuyo. Tema y Niveles lo cambian al instante, y los demás ajustes se aplican al próximo nivel que regeneres.
applies-to-rolls = Esto se aplicará al próximo nivel que regeneres.
map-left-behind = Tu mapa está en «Mis trabajos», y puedes recuperarlo con Deshacer.
about-facts = Datos deducidos del mapa
elsewhere-on-the-level = En el resto del nivel
map-scale = { $feet } pies ({ $square } por casilla)
map-north = Norte
names = Nombres
about-names = Cambia un nombre aquí y cambiará en todas las notas.
villain = Villano
prize = Botín
other-name = Nombre
add-a-name = Añade un nombre que usen tus notas
waiting-heading = Notas sin sala
about-waiting = Las escribiste para salas que ya no existen. Selecciona una sala para ponerle una.
place-words = Poner en una sala
place-words-in = Poner en la sala { $number }
discard-all = Descartar todas
choose-a-room-first = Primero selecciona una sala en el mapa.
words-now-wait = Lo que escribiste se guarda en «Notas sin sala».
words-are-waiting = Algunas notas que escribiste no tienen sala en este mapa, así que solo se guardan en el enlace y en el archivo de proyecto.
will-not-print = { $character } se imprimirá como un recuadro. Las fuentes incluyen letras latinas, griegas y cirílicas, signos y emojis.
will-not-print-at = { $character }, en { $place }, se imprime como un recuadro, porque las fuentes no incluyen su sistema de escritura.
lost-reference = El texto de { $place } remite a una sala que ya no existe. Busca allí «room ?».
in-title-or-hook = el título o el gancho
in-a-name = un nombre
in-room-of-level = la sala { $room } del nivel { $level }
in-level-note = la nota del nivel { $level }
in-note-at = la nota de { $place } del nivel { $level }
check-heading = Comprobación
all-is-sound = Se puede llegar a todo, y cada cerradura tiene su llave.
problem-on-level = Nivel { $level }: { $problem }
problem-no-entrance = No hay por dónde entrar. Pon una entrada en una pared exterior.
problem-rooms = { NUMBER($count) ->
        [one] No se puede llegar a la sala { $rooms }.
       *[other] No se puede llegar a las salas { $rooms }.
    }
problem-floor = No se puede llegar al pasillo de { $place }.
problem-exit = No se puede llegar a la salida.
problem-key-missing = La cerradura de { $place } necesita la llave «{ $key }», que no está en el mapa.
problem-key-locked-in = La llave «{ $key }» está tras la puerta que abre.
problem-key-unreached = No se puede llegar a la llave «{ $key }».
problem-stairs = La escalera de { $place } no lleva a ninguna parte.
problem-door = La puerta de { $place } no lleva a ninguna parte.
no-way-on-this-level = Ningún camino a la salida pasa por este nivel.
find-the-far-end = Busca el camino hasta el fondo de la mazmorra.
picture-of-own-dungeon = Mazmorra, { $size }
at-the-edge = Eso queda demasiado cerca del borde. Amplía la hoja para hacer espacio.
room-in-the-way = La sala { $number } estorba.
room-sides = Los lados de una sala deben medir entre 1 y { $most } casillas.
no-space-for-doors = Ahí no hay espacio para las puertas de la sala.
no-space-for-contents = La sala sería demasiado pequeña para lo que contiene.
would-cover-a-way-in = La sala taparía la entrada o la salida.
tile-is-taken = Ahí ya hay algo.
needs-floor = Eso debe ir en el suelo.
needs-an-outer-wall = Eso debe ir en una pared con suelo a un solo lado.
door-needs-a-wall = Una puerta debe ir en la pared de una sala o en un pasillo.
number-up-to = Indica un número entero entre 1 y { $most }.
sheet-too-narrow = La hoja debe medir al menos { $least } casillas por lado.
sheet-would-cut = Ese tamaño cortaría parte del mapa.
level-count = Una mazmorra tiene entre 1 y { $most } niveles.
too-many-tiles-to-draw = Una mazmorra editada o abierta admite como máximo { $most } casillas entre todos sus niveles, y esta tendría { $tiles }.
too-many-rooms = Un nivel editado o abierto admite como máximo { $most } salas.
too-many-things = Un nivel editado o abierto admite como máximo { $most } puertas, llaves y objetos en total.
too-many-keys = Una mazmorra admite como máximo { $most } llaves.
too-many-names = Una mazmorra admite como máximo { $most } nombres añadidos.
words-too-long = El texto debe tener como máximo { $most } caracteres.
notebook-full = Las notas de una mazmorra admiten como máximo { $most } caracteres en total.
not-for-own-map = { $setting } no puede cambiar una mazmorra editada o abierta. Cámbiala en la página.

## The tabs

tagline = Mira, juega, imprime y resuelve laberintos y mazmorras.
compare-two = Comparar dos
watch-one-maze = Volver a un solo laberinto
grid-and-colours = Malla y colores
take-it-further = Haz más con él
take-the-left-maze = Haz más con el laberinto izquierdo
print-this-maze = Imprimir este laberinto
watch-this-maze = Ver este laberinto
check-this-maze = Comprobarlo y editarlo
make-a-book-like-it = Crear un libro así
open-this-dungeon = Abrir esta mazmorra
examples-to-try = Ejemplos para probar
print-it = Imprimir
sheet-on-show = { NUMBER($pages) ->
        [one] Tu hoja, tal como se imprime en papel { $paper }.
       *[other] Hoja { $page } de { $pages }, tal como se imprime en papel { $paper }.
    }
paper-and-heading = Papel, encabezado y solución
change-the-shape = Pintar u ocultar la imagen
size-and-difficulty = Tamaño y dificultad
own-colours-and-png = Tus propios colores y PNG
a-maze-to-try = Un laberinto para probar
downloads = Descargas
kind-of-dungeon = Tipo de mazmorra
pictures-and-words = Imágenes y nombres
size-and-algorithm = Tamaño y algoritmo

## My work

my-work = Mis trabajos
no-work-yet = Todo lo que escribas, pintes, edites o abras se guarda aquí sobre la marcha. Aún no hay nada.
about-my-work = Solo se guardan en este navegador. Guarda un archivo para tener uno a salvo o llevarlo a otro dispositivo.
name-of-work = Nombre
action-on-work = { $action }: { $name }
open-work = Abrir
copy-work = Copiar
save-work = Guardar archivo
delete-work = Eliminar
delete-for-good = Eliminarlo
delete-question = ¿Eliminar «{ $name }»? No se puede deshacer.
copy-of = Copia de { $name }
save-project-file = Guardar archivo de proyecto
work-refused = El almacenamiento del navegador está lleno o bloqueado, así que tu trabajo más reciente no se guarda.
work-unsaved = El navegador no pudo guardar esto, así que solo estará en «Mis trabajos» hasta que cierres la página. Guarda su archivo o elimina otros trabajos para hacer espacio.
work-overtaken = Esto también se cambió en otra pestaña, así que tu versión sigue como una copia en «Mis trabajos».

## Why the page cannot run. failure.js reads these, each as one plain line

failure =
    .crash = Volund tuvo un error y se detuvo. Recarga la página: la dirección aún conserva tu laberinto.
    .file = Volund no funciona si se abre como archivo. Sirve su carpeta desde un servidor web, aunque sea local.
    .old = Este navegador es demasiado antiguo para Volund. Se necesita Chrome o Edge 108, Firefox 102 o Safari 16 (iOS 16), o una versión posterior.
    .switched-off = Volund necesita WebAssembly, que está desactivado en este navegador. Suele deberse al modo de aislamiento (Lockdown Mode) o a ajustes de seguridad estrictos: permite este sitio y recarga.
    .unfetched = Volund no pudo cargar sus archivos. Revisa la conexión y recarga. Si eso no ayuda, al sitio le falta un archivo.

## The labels of options and keywords, by their names in a link

props =
    .altar = Altar
    .statue = Estatua
    .well = Pozo
    .coffin = Ataúd
    .table = Mesa
    .crates = Cajas
    .chest = Cofre
    .brazier = Brasero
    .pool = Estanque
    .throne = Trono
    .rubble = Escombros
    .column = Pilar
    .marker = Ver las notas
    .bed = Cama
    .shelves = Estantes
    .barrel = Barril
    .bench = Banco
    .cage = Jaula
    .rack = Armero
    .anvil = Yunque
    .cauldron = Caldero
    .cart = Vagoneta
    .bones = Huesos
    .mushrooms = Setas
    .stalagmite = Estalagmita
    .winch = Torno
    .water = Agua
    .rails = Raíles

stories =
    .none = Ninguno
    .mouse = Ayuda al ratón a encontrar el queso
    .rabbit = Ayuda al conejo a encontrar la zanahoria
    .dog = Ayuda al perro a encontrar el hueso
    .cat = Ayuda al gato a encontrar el ovillo
    .bee = Ayuda a la abeja a encontrar la flor
    .monkey = Ayuda al mono a encontrar el plátano
    .squirrel = Ayuda a la ardilla a encontrar la nuez
    .bird = Ayuda al pájaro a encontrar su nido
    .hen = Ayuda a la gallina a encontrar a su pollito
    .pig = Ayuda al cerdito a encontrar la pera
    .frog = Ayuda a la rana a encontrar el nenúfar
    .snail = Ayuda al caracol a encontrar el hongo
    .caterpillar = Ayuda a la oruga a encontrar la hoja
    .ant = Ayuda a la hormiga a encontrar la galleta
    .crab = Ayuda al cangrejo a encontrar la caracola
    .turtle = Ayuda a la tortuga a encontrar la isla
    .penguin = Ayuda al pingüino a encontrar el pez
    .panda = Ayuda al panda a encontrar el bambú
    .dinosaur = Ayuda al dinosaurio a encontrar su huevo
    .dragon = Ayuda al dragón a encontrar el castillo
    .wizard = Ayuda al mago a encontrar la llave
    .parrot = Ayuda al loro a encontrar el tesoro
    .boat = Ayuda al barco a encontrar su ancla
    .ghost = Ayuda al fantasma a encontrar la calabaza
    .snowman = Ayuda al muñeco de nieve a encontrar el regalo
    .robot = Ayuda al robot a encontrar la bombilla
    .alien = Ayuda al extraterrestre a encontrar la nave
    .rocket = Ayuda al cohete a encontrar el planeta
    .car = Ayuda al auto a volver a casa
    .ball = Ayuda al balón a llegar a la portería

picks =
    .mix = Mezcla
    .newest = Más nueva
    .oldest = Más antigua
    .random = Al azar

scans =
    .rows = Por filas
    .columns = Por columnas
    .random = Al azar

grids =
    .square = Cuadrado
    .hex = Hexágonos
    .triangle = Triángulos
    .circle = Círculo
    .organic = Orgánico

themes =
    .any = Según semilla
    .crypt = Cripta
    .mine = Mina
    .temple = Templo sumergido
    .fortress = Fortaleza
    .laboratory = Laboratorio

table-tools =
    .reveal = Mostrar u ocultar
    .move = Mover al grupo
    .read = Leer una nota

plans =
    .scatter = Salas dispersas
    .halls = Salones
    .caverns = Cavernas
    .mine = Mina

tones =
    .wry = Irónico
    .grim = Sombrío

parties =
    .average = Normal
    .weak = Débil
    .strong = Fuerte

solvers =
    .none = Ninguno
    .breadth-first = Búsqueda en anchura
    .depth-first = Búsqueda en profundidad
    .dijkstra = Dijkstra
    .greedy = Búsqueda voraz
    .a-star = A*
    .wall-follower = Seguidor de pared
    .dead-end-filling = Relleno de callejones

grades =
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .expert = Experto

orientations =
    .auto = Automática
    .portrait = Vertical
    .landscape = Horizontal

stocks =
    .white = Blanco
    .cream = Crema
    .premium = Color prémium

looks =
    .hedge = Seto
    .stone = Piedra
    .brick = Ladrillo
    .ice = Hielo

riders =
    .shortest = Camino más corto
    .wall-follower = Seguidor de pared
    .depth-first = Búsqueda en profundidad

packs =
    .ocean = Océano
    .space = Espacio
    .farm = Granja
    .dinosaurs = Dinosaurios
    .halloween = Halloween
    .winter = Invierno
    .vehicles = Vehículos
    .fairy-tale = Cuentos

pack-titles =
    .ocean = Laberintos del océano
    .space = Laberintos del espacio
    .farm = Laberintos de la granja
    .dinosaurs = Laberintos de dinosaurios
    .halloween = Laberintos de Halloween
    .winter = Laberintos de invierno
    .vehicles = Laberintos sobre ruedas
    .fairy-tale = Laberintos de cuento

inks =
    .colour = Color
    .black = Negro, para colorear

cover-layouts =
    .round = Redondo
    .samples = Muestras
    .poster = Cartel
    .title = Sin laberinto
    .bare = Sin texto

page-kinds =
    .puzzle = Laberinto
    .title = Portada
    .copyright = Derechos
    .how-to = Cómo jugar
    .answers = Soluciones
    .text = Texto
    .picture = Imagen
    .belongs-to = Pertenece a
    .certificate = Diploma
    .blank = En blanco

audiences =
    .ages-4-6 = De 4 a 6 años
    .ages-7-10 = De 7 a 10 años
    .teens = Adolescentes
    .adults = Adultos

tabs =
    .watch = Ver
    .play = Jugar
    .print = Imprimir
    .solve = Resolver
    .book = Libro
    .dungeon = Mazmorra
    .compare = Comparar

kinds =
    .maze = Laberinto
    .dungeon = Mazmorra
    .compare = Comparar
    .book = Libro

zip-files =
    .svg = Archivos SVG
    .png = Archivos PNG

dungeon-presets =
    .classic = Clásico
    .adventure = Aventura

colour-presets =
    .classic = Clásico
    .blueprint = Plano azul
    .parchment = Pergamino
    .hedge = Seto
    .night = Noche

wall-styles =
    .lines = Líneas
    .blocks = Bloques
    .rounded = Caminos redondeados

map-styles =
    .stone = Piedra
    .ink = Trama de tinta
    .blue = Azul clásico

viewers =
    .master = Máster
    .players = Jugadores

languages =
    .en = English
    .is = Íslenska
    .es = Español

ends =
    .none = Ninguno
    .suggested = Sugeridos
    .across = De lado a lado
    .corners = Esquinas
    .centre = Al centro
    .longest = Camino más largo
    .random = En cualquier parte
    .cells = Celdas elegidas

formats =
    .txt = Texto
    .png = PNG
    .svg = SVG
    .pdf = PDF
    .json = JSON
    .trace = Traza
    .stats = Estadísticas
    .tmj = JSON de Tiled
    .tmx = TMX
    .stl = STL
    .cut = Archivo de corte
    .cover = Cubierta
    .tileset = Tileset
    .uvtt = Universal VTT
    .zip = Zip
    .md = Markdown
    .kit = Kit de juego
    .check = Comprobación
    .gif = GIF
    .project = Proyecto
    .moves = Movimientos
    .bits = Bits de pared
    .maz = MAZ
    .num = NUM
    .foundry = Módulo de Foundry

drawings =
    .heart = Corazón
    .star = Estrella
    .triangle = Triángulo
    .hexagon = Hexágono
    .diamond = Rombo
    .fish = Pez
    .angelfish = Pez ángel
    .whale = Ballena
    .dolphin = Delfín
    .octopus = Pulpo
    .turtle = Tortuga
    .seal = Foca
    .penguin = Pingüino
    .shell = Caracola
    .snail = Caracol
    .butterfly = Mariposa
    .ladybird = Mariquita
    .frog = Rana
    .dinosaur = Dinosaurio
    .elephant = Elefante
    .hippo = Hipopótamo
    .rhino = Rinoceronte
    .camel = Camello
    .panda = Panda
    .cat = Gato
    .rabbit = Conejo
    .hedgehog = Erizo
    .pig = Cerdo
    .sheep = Oveja
    .unicorn = Unicornio
    .duck = Pato
    .chick = Pollito
    .swan = Cisne
    .owl = Búho
    .rocket = Cohete
    .car = Auto
    .truck = Camión
    .ship = Barco
    .house = Casa
    .castle = Castillo
    .crown = Corona
    .robot = Robot
    .ghost = Fantasma
    .pumpkin = Calabaza
    .snowman = Muñeco de nieve
    .bell = Campana
    .present = Regalo
    .balloon = Globo
    .cupcake = Pastelito
    .teapot = Tetera
    .cheese = Queso
    .egg = Huevo
    .pear = Pera
    .lemon = Limón
    .strawberry = Fresa
    .mushroom = Hongo
    .tree = Árbol
    .fir = Abeto
    .leaf = Hoja
    .clover = Trébol
    .cloud = Nube
    .umbrella = Paraguas
    .shirt = Camiseta
    .gem = Gema

algorithms =
    .aldous-broder = Aldous-Broder
    .backtracker = Vuelta atrás
    .binary-tree = Árbol binario
    .eller = Eller
    .growing-tree = Árbol creciente
    .hunt-and-kill = Hunt-and-Kill
    .kruskal = Kruskal
    .prim = Prim
    .recursive-division = División recursiva
    .reveal = Imagen oculta
    .sidewinder = Sidewinder
    .wilson = Wilson

papers =
    .a4 = A4
    .letter = Carta
    .a3 = A3
    .a5 = A5
map-tools =
    .select = Elegir
    .room = Sala
    .dig = Cavar
    .fill = Rellenar
    .door = Puerta
    .key = Llave
    .stairs = Escalera
    .prop = Objeto
    .way-in = Ent./sal.

options =
    .v = Versión
    .kind = Tipo
    .width = Ancho
    .height = Alto
    .seed = Semilla
    .audience = Edad
    .variant = Variante
    .algorithm = Algoritmo
    .scan = Barrido
    .walk-limit = Límite de caminata
    .slow-hunt = Cazar celda por celda
    .pick = Elección
    .weave = Entrelazado %
    .braid = Trenzado %
    .vs-algorithm = Algoritmo der.
    .vs-scan = Barrido der.
    .vs-walk-limit = Límite de caminata der.
    .vs-pick = Elección der.
    .vs-braid = Trenzado der. %
    .grid = Malla
    .text = Nombre o palabra
    .words = Palabras, una por reto
    .shape = Forma
    .reveal = Ocultarla en la solución
    .fit = Ajustar los retos al papel
    .wrap = Partir palabras largas
    .invert = Invertir
    .crop = Recortar
    .preset = Aventura
    .levels = Niveles
    .level = Nivel
    .corridor-width = Ancho de pasillo
    .shaped-rooms = Salas con forma %
    .caves = Cuevas %
    .secrets = Puertas secretas %
    .locks = Cerraduras por nivel
    .theme = Tema
    .room-attempts = Intentos de sala
    .room-min = Sala mínima
    .room-max = Sala máxima
    .loops = Ciclos %
    .dead-ends = Dejar callejones %
    .difficulty = Dificultad
    .count = Cantidad
    .ends = Extremos
    .solver = Solucionador
    .vs-solver = Solucionador der.
    .mud = Barro %
    .distances = Mapa de distancias
    .check = Comprobar laberinto
    .solution = Solución
    .view = Vista de jugadores
    .cell-size = Tamaño de celda, px
    .margin = Margen, px
    .wall-width = Grosor
    .dpi = PPP
    .walls = Paredes
    .story = Historia
    .style = Estilo de mapa
    .legend = Título y leyenda en archivos
    .colours = Colores
    .wall-colour = Color de pared
    .background = Fondo
    .transparent = Transparente en archivos
    .solution-colour = Color de ruta
    .paper = Papel
    .orientation = Orientación
    .footer = Tamaño y semilla al pie
    .answer = Página de solución
    .all-levels = Todos los niveles en PDF y notas
    .battle-map = PDF a una pulgada por casilla
    .title = Encabezado
    .subtitle = Subtítulo
    .author = Autor
    .copyright = Aviso de copyright
    .blurb = Texto de contraportada
    .how-to = Página de instrucciones
    .blank-backs = Reversos en blanco
    .stock = Color del papel, para el lomo
    .per-page = Por página
    .files = Contenido del zip
    .cell-mm = Celda, mm
    .size-mm = Lado mayor, mm
    .height-mm = Alto de pared, mm
    .base-mm = Base, mm
    .kerf-mm = Ancho de corte, mm
    .hook = Gancho
    .notes = Notas
    .step = Paso
    .speed = Velocidad
    .embed = Insertar
    .lang = Idioma
    .edits = Paredes editadas
    .paint = Celdas pintadas
    .layout = Laberinto abierto
    .mask = Tu propia imagen
    .from = Punto de inicio
    .to = Punto de meta
    .moves = Lista de movimientos
    .ends-after = Ediciones previas a los extremos
    .map = Mapa
    .notebook = Notas
    .plan = Trazado
    .rooms = Salas
    .tone = Tono
    .party = Grupo
    .tables = Tus propias tablas
    .one-page = Notas en la página del mapa
    .floors = Plantas
    .portrait = Retrato
    .ages = Edades
    .pages = Páginas
    .class = Lista de la clase
    .trail = Letras o números por el camino
    .pack = Tema
    .scene = Número de historia
    .ink = Tinta
    .heading = Encabezado de todos los retos
    .hero = Protagonista
    .goal = Meta
    .backdrop = Fondo
    .cover-picture = Imagen propia
    .font = Fuente
    .cover-layout = Diseño
    .bleed = Color hasta el borde
    .page-list = La página

book-options =
    .width = Celdas de ancho
    .height = Celdas de alto
    .seed = Semilla del libro
    .grid = Mallas
    .difficulty = Dificultad
    .title = Título

dungeon-options =
    .algorithm = Algoritmo de pasillos
    .difficulty = Dificultad
    .title = Título

compare-options =
    .algorithm = Algoritmo izq.
    .solver = Solucionador izq.
    .mud = Barro %
