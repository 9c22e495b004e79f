### Volund in Icelandic. It is model-written, and has had no native review. en.ftl explains the syntax.

## Numbers

numbers =
    .between-thousands = { "." }
    .before-decimals = { "," }
    .fewest-digits-grouped = 4

## Joints

verbatim = { $text }
comma = { $first }, { $second }
or = { $first } eða { $second }
in-file = { $file }: { $problem }
sentences = { $first } { $second }
lines = { $first }{ "\u000A" }{ $second }
dotted = { $first } · { $second }

## The legend

key-on-the-stack = Á staflanum
key-one-colour-to-a-set = Einn litur á mengi
key-on-the-list = Á listanum
key-frontier = Jaðar
key-next-chamber = Næsta hólf
key-current-run = Núverandi runa
key-path-so-far = Slóð hingað til
key-erased-loop = Eydd lykkja
key-filled = Fyllt
key-searched = Leitað
key-waiting = Bíður
key-way-found = Fundin leið
key-mud = Leðja, kostar 5
key-walked = Gengið
key-walked-back = Gengið til baka
key-finish = Mark
key-key = Lykill
key-unvisited = Óheimsótt
key-this-step = Þetta skref
key-solution = Lausn
key-new-room = Nýtt herbergi
key-rejected = Hafnað
key-floor = Gólf
key-wall = Veggur
key-player = Leikmaður
key-locked-door = Læstar dyr
key-nothing = Ekkert
key-corridor = Gangur
key-doorway = Dyraop
key-room = Herbergi
key-entrance = Inngangur
key-stairs-up = Stigi upp
key-stairs-down = Stigi niður
key-archway = Bogahlið
key-door = Dyr
key-portcullis = Felligrind
key-secret-door = Leynidyr
key-pillar = Súla

## Work under way

busy-replaying = Endurspilar
busy-averaging = Reiknar meðaltal
busy-making-puzzles = Býr til þrautir
busy-drawing = Teiknar
busy-placing-actors = Raðar leikmunum
busy-digging-corridors = Grefur ganga
busy-filling-dead-ends = Fyllir botnlanga
busy-opening-doors = Opnar dyr
busy-placing-rooms = Raðar herbergjum
busy-clearing-walls = Fjarlægir veggi
busy-straightening = Réttir ganga
busy-stocking = Innréttar herbergi
busy-drawing-puzzles = Teiknar þrautir
busy-writing = Skrifar
busy-reading = Les skrána
busy-recording = Tekur upp
busy-setting-pages = Brýtur um síður
busy-joining-islands = Tengir eyjar
busy-measuring-distances = Mælir fjarlægðir
busy-solving = Leysir
busy-carving = Grefur
busy-wandering = Ráfað, sem er seinlegt í þröngum formum
busy-braiding = Fléttar
busy-shaping = Mótar
busy-working = Vinnur
busy-outlining = Dregur útlínur veggja

## Failures

memory-refused = Tækið veitti ekki þau { $megabytes } MB af minni sem þarf. Prófaðu minni stærð.
font-missing = Ekki tókst að sækja letrið. Athugaðu tenginguna og reyndu aftur.
font-damaged = Letrið hlóðst ekki rétt inn. Endurhladdu síðuna.
data-missing = Ekki tókst að sækja lýsingar ævintýrisins. Athugaðu tenginguna og reyndu aftur.
language-missing = Ekki tókst að sækja tungumálið. Athugaðu tenginguna og reyndu aftur.
game-newer = Vistaði leikurinn er úr nýrri útgáfu af Volund og því var honum ekki haldið áfram.
game-damaged = Vistaði leikurinn er skemmdur og því var honum ekki haldið áfram.
no-entropy = Ekkert nýtt fræ fæst: { $cause }.
with-seed = Með fræinu { $seed }: { $problem }
seeds-must-be = { $setting } verður að vera tvær heilar tölur eins og 1-1000, sú lægri fyrst, og ná yfir mest { $most } fræ, ekki { $given }.
format-of-seeds = Með --seeds verður { $setting } að vera jsonl eða npy, ekki { $given }.
format-needs-seeds = { $format } geymir margar niðurstöður og þarf því --seeds, til dæmis --seeds 1-1000.
seeds-of-maps = { $setting } er fyrir völundarhús og dýflissur, ekki bók eða samanburð.
npy-of-squares = { $setting } npy geymir aðeins ferningsvölundarhús á einni hæð. Notaðu jsonl.
npy-of-one-size = Þetta völundarhús er ekki jafnstórt því fyrsta og npy geymir aðeins eina stærð. Gefðu upp { $width } og { $height }.
copy-refused = Vafrinn neitaði. Afritaðu tengilinn úr veffangastikunni.
save-refused = Vafrinn gat ekki vistað skrána.
storage-refused = Geymsla vafrans er full eða lokuð, svo leikurinn glatast ef síðan er endurhlaðin.
engine-unloaded = Ekki tókst að sækja þann hluta Volund sem býr til og les skrár. Athugaðu tenginguna og reyndu aftur.
engine-out-of-memory = Minni tækisins dugði ekki fyrir þessa skrá. Prófaðu minni stærð.
engine-fault = Villa í Volund sjálfum stöðvaði þessa skrá. Ekkert glataðist, en sama skrá mun mistakast aftur.
not-ready-to-print = Volund er enn að sækja það sem þarf til að prenta. Reyndu aftur eftir augnablik.

## Files that cannot be read

not-readable = þetta er hvorki texti né mynd sem hægt er að lesa.
file-empty = skráin er tóm.
file-too-large = skráin er of stór. Hámarkið er { $megabytes } MB.
picture-damaged = myndin er ekki heil eða er skemmd.
picture-blank = myndin sýnir ekkert form: hún er einlit eða alveg gegnsæ.
picture-too-large = myndin er { $width } x { $height } pixlar. Hámarkið er { $limit } megapixlar.
no-dot-cell = í textanum er enginn reitur. Í skrá sem er aðeins X og punktar eru punktarnir reitirnir.
no-text-cell = í textanum er enginn reitur: bil og punktar eru utan formsins.
shape-text-too-large = textinn er of stór. Hámarkið er { $limit } { NUMBER($limit) ->
        [one] reitur
       *[other] reitir
    }.
no-recipe = skráin geymir enga uppskrift. Volund opnar eigin skrár, þó ekki þær sem ætlaðar eru leikmönnum, og völundarhús sem texta eða mynd.
pdf-refused = skráin er PDF-skjal sem Volund bjó ekki til. Taktu skjámynd af völundarhúsinu og opnaðu hana.
zip-damaged = zip-skráin er ekki heil eða er skemmd ({ $cause }).
zip-without-its-book = Zip-skráin geymir ekki uppskrift bókarinnar, svo fyrsta þrautin er opnuð. Þær eru allar taldar upp í links.txt.
field-edits-dropped = Skráin víkur frá uppskriftinni í { $fields }. Hún er opnuð eftir uppskriftinni, án þeirra breytinga.
other-edits-dropped = Skráin er ekki eins og uppskriftin skrifar hana nú. Hún er opnuð eftir uppskriftinni, svo öllum breytingum á henni er sleppt.
picture-edits-dropped = Myndin er ekki eins og uppskriftin teiknar hana nú. Hún er opnuð eftir uppskriftinni, svo öllum breytingum er sleppt. Opnaðu skjámynd af henni til að þær verði lesnar.
recipe-damaged = uppskriftin í skránni er ekki heil eða er skemmd.
link-empty = Tengillinn geymir enga uppskrift. Uppskrift lítur svona út: #v=1&kind=maze&seed=oak.
picture-unsupported = ekki er hægt að lesa mynd af þessari gerð. Notaðu PNG, JPEG, GIF, BMP, WebP eða SVG, eða taktu skjámynd af henni.
picture-damaged-by = myndin er ekki heil eða er skemmd ({ $cause }).
file-unreadable = ekki tókst að lesa skrána.
picture-undecoded = myndin er skemmd eða af gerð sem þessi vafri getur ekki lesið.
read-as-dungeon = Dýflissa lesin úr { $source }. Herbergi: { $rooms }. Dyr: { $doors }.
shapes-left-out = Kringlótt og marghyrnd herbergi eru teiknuð ferhyrnd, eftir reitum sínum.
things-misplaced = Dyr eða merki sem var sleppt því autt gólf vantaði: { $count }.
dungeon-has-no-floor = í dýflissunni er ekkert gólf.
map-changes-kept = Breytingunum á korti og lýsingum skrárinnar var haldið.
word-changes-kept = Breytingunum á lýsingum skrárinnar var haldið.
in-room-number = herbergi { $number }: { $problem }
in-field-at = { $field } í { $place }: { $problem }
off-the-sheet = Þetta er utan kortsins.
key-needs-a-lock = Aðeins læstar dyr hafa lykil.
stairs-skip-a-level = Stigar liggja aðeins á næsta borð fyrir ofan eða neðan.
key-name-is-taken = Annar lykill ber þetta nafn.
player-follows-the-way-in = Leikmaðurinn byrjar við innganginn eða stigann, svo færðu þá frekar.
unknown-kind = { $given } er ekki gilt. Notaðu { $known }.

## Settings that are refused

mask-damaged = Formið í tenglinum (mask) er ekki heilt eða er skemmt. Afritaðu allan tengilinn aftur.
link-part-damaged = Hlutinn „{ $setting }“ í tenglinum er ekki heill eða er skemmdur. Afritaðu allan tengilinn aftur.
edits-astray = Breytingarnar í „{ $setting }“ tilheyra öðru völundarhúsi. Settu stærð þess og form aftur inn eða slepptu þeim.
not-for-opened = Stillingin „{ $setting }“ getur ekki breytt völundarhúsi sem var opnað úr skrá.
busy-checking = Athugar
rtf-refused = skráin er á RTF-sniði (Rich Text Format). Vistaðu hana sem hreinan texta.
drawing-as-shape = skráin er SVG-teikning, sem aðeins vefsíðan og skipunin taka við sem formi. Vistaðu hana sem PNG.
no-maze-found = skráin er ekki völundarhús: í henni eru engir veggir með leiðum á milli.
no-maze-in-picture = ekkert völundarhús fannst á myndinni: enginn gangur hlykkjast milli línanna. Ef það er þar skaltu skera myndina til utan um það eða víxla vegg og gólfi.
picture-flat = myndin sýnir enga veggi: hún er öll í sama tóni. Notaðu eintak með meiri birtuskilum.
picture-too-small = myndin er aðeins { $width } × { $height } pixlar, sem er of lítið til að rúma völundarhús.
picture-too-intricate = myndin hefur fleiri smáatriði en stærsta völundarhús sem hægt er að lesa. Skerðu hana að völundarhúsinu.
drawing-too-intricate = teikningin hefur síur eða of mörg lög til að hægt sé að teikna hana hér. Taktu skjámynd af henni og opnaðu hana.
crop-outside = hlutinn sem á að lesa er of lítill eða liggur utan myndarinnar, sem er { $width } × { $height } pixlar.
floor-in-pieces = gólfið á myndinni skiptist í marga hluta. Ekki er hægt að lesa brýr og undirgöng. Ef daufar línur skera það í sundur skaltu hækka þröskuldinn.
outer-wall-broken = veggirnir á myndinni eru fullir af opum, eins og í skugga eða á línustrikuðu blaði. Skerðu hana að völundarhúsinu, færðu þröskuldinn eða taktu hana aftur í jafnri birtu.
no-square-grid = völundarhúsið á myndinni er ekki á ferninganeti, svo úr því fást engir reitir. Flipinn „Leysa“ og skipunin geta teiknað leiðina ofan á myndina.
only-over-the-picture = völundarhúsið á myndinni er ekki á ferninganeti, svo ekki er hægt að skrifa það á sniðinu { $format }. Skrifaðu það sem PNG til að sjá leiðina á myndinni, t.d. með -o solved.png.
over-is-png = --over teiknar ofan á myndina og skilar því PNG. Slepptu því til að skrifa völundarhúsið á sniðinu { $format }.
no-ends-to-draw = á myndina vantar byrjun og mark til að teikna leið á milli. Tilgreindu þau í pixlum með --from X,Y og --to X,Y.
too-many-pixels-to-read = skráin er of stór til að lesa sem völundarhús. Hámarkið er { $limit } megapixlar.
maze-too-large = skráin er völundarhús af stærðinni { $width } × { $height }. Hámarkið er { $limit } alls.
no-outer-wall = skráin er ekki heilt völundarhús: mikið vantar í útvegginn.
lines-uneven = skráin er línuteikning með ójöfnu bili milli veggja. Bil kann að hafa dottið úr línu eða bæst við, eða endann vantar.
wall-in-doubt = myndin er of óskýr til að sjá hvort veggur er hjá röð { $row }, dálki { $column }. Notaðu stærra eða skarpara eintak, eða teiknaðu vegginn inn eða strokaðu hann út.
too-blurred = myndin er of lítil eða óskýr til að greina alla veggi með vissu. Notaðu eintak þar sem gangarnir eru minnst 8 pixlar á breidd.
stray-stroke = skráin er línuteikning, en { $symbol } í línu { $line }, dálki { $column } er hvorki heill veggur, op né merki. Stafur kann að hafa dottið úr línu eða bæst við.
strange-symbol = skráin er ekki læsilegt völundarhús: í línu { $line } er { $symbol }, sem er hvorki veggur, gólf né merki.
wall-unknown = skráin er óljós: veggirnir gætu verið { $one } eða { $other }. Tilgreindu veggina með { $flag }.
empty-row = skráin er óljós: lína { $line } er auð, í miðju völundarhúsinu. Fjarlægðu hana eða fylltu hana með gólfi.
list-unclosed = skráin er ekki heil: í henni er listi sem er aldrei lokað.
too-many-lists = skráin er með töflu sem er meira en { $most } raðir.
two-tables = skráin er óljós: í henni er tafla í línu { $one } og önnur í línu { $other }. Haltu aðeins völundarhúsinu eftir.
walls-disagree = skráin er röng: reitnum í röð { $row }, dálki { $column } og granna hans ber ekki saman um vegginn á milli þeirra.
cell-twice = skráin er röng: reiturinn { $cell } kemur tvisvar fyrir, með ólíkum veggjum.
cell-missing = skráin er ekki heil eða er röng: í hana vantar línu fyrir reitinn { $cell }.
no-cell-of-it = skráin er röng: á eftir röðunum kemur { $given }, sem er ekki x,y fyrir neinn reit hennar.
no-such-wall = í skránni er ekkert { $symbol } sem gæti verið veggur.
many-starts = skráin er óljós: í henni { NUMBER($count) ->
        [one] er
       *[other] eru
    } { $count } { NUMBER($count) ->
        [one] byrjun, merkt
       *[other] byrjanir, allar merktar
    } { $symbol }.
row-too-short = skráin er ójöfn: í línu { $line } { NUMBER($length) ->
        [one] er
       *[other] eru
    } { $length } { NUMBER($length) ->
        [one] kubbur
       *[other] kubbar
    } af { $width }.
size-line-wrong = skráin er { $width } × { $height } en í haus hennar stendur { $said }. Hún er kannski ekki heil.
project-damaged = verkefnið er ekki heilt eða er skemmt ({ $cause }).
project-newer = verkefnið er úr nýrri útgáfu af Volund (snið { $version }) og þessi útgáfa getur ekki opnað það.
json-damaged = skráin er skemmt JSON: { $cause }.
json-one-end = skráin er röng: í henni er byrjun eða mark, en ekki hvort tveggja.
no-such-passage = skráin er röng: enginn gangur getur tengt reit { $first } við reit { $second }.
cells-changed = skráin er röng: reitirnir passa hvorki við uppskriftina né ferninganet af þessari stærð.
tunnels-unsound = skráin er röng: gangur hleypur yfir reit sem engin göng geta legið undir.
read-as = Lesið sem { $width } × { $height } reitir, { $form }.
read-as-trace = Lesið sem skrefaskrá á { $width } × { $height } reitum. Skref: { $count }.
trace-needs-a-size = skrefaskráin segir ekki hversu stórt netið er. Hafðu fyrstu línuna {"{"}"width":10,"height":10{"}"}, með þínum eigin tölum.
trace-has-no-step = ekkert skref var læsilegt. Hvert þeirra á sína línu, svo sem {"{"}"event":"walk","from":0,"to":1{"}"}, og reitur er heil tala: röð × breidd + dálkur.
trace-of-other-size = skrefaskráin er fyrir { $width } × { $height } reiti. Þeir mega vera frá 1 til { $most } alls.
trace-too-long = skrefaskráin hefur fleiri en { $most } skref.
trace-not-played = lína { $line } hefur atburðinn { $event }. Aðeins er hægt að spila skrefaskrá sem opnar veggi flats ferningsvölundarhúss, einn í einu.
trace-illegal = Skref { $step }, í línu { $line }, er ólöglegt: { $why }
trace-unreadable = það þarf "event" og heila tölu í "cell" eða bæði í "from" og "to".
trace-unknown-event = Volund þekkir ekki atburðinn. "carve" opnar vegg og "pass" lítur aðeins á reit.
trace-outside = það er enginn reitur { $outside }. Í neti sem er { $width } × { $height } eru þeir frá 0 til { $last }.
trace-one-cell = "{ $event }" opnar vegg og þarf því tvo reiti, "from" og "to". Það hefur aðeins reit { $to }.
trace-apart = reitir { $from } og { $to } eru ekki nágrannar í neti af breidd { $width }.
trace-open-already = veggurinn milli reita { $from } og { $to } er þegar opinn. Prentaðu "backtrack" til að fara til baka um hann.
trace-loop = leið tengir þegar reiti { $from } og { $to }, svo þetta myndar hring. Prentaðu "braid" ef það er ætlunin.
trace-adrift = "{ $event }" heldur áfram frá völundarhúsinu, en reitur { $from } er ekki kominn í það. Prentaðu "join" til að tengja hvaða tvo reiti sem er.
trace-never-reached = það fer til baka á reit { $to }, sem aldrei var náð.
trace-first-line = Sú fyrsta er { $given }.
trace-passed-over = Línum sem eru ekki skref var sleppt: { $count }. Sú síðasta er lína { $line }: { $given }.
trace-swapped = Öll skrefin væru lögleg ef breidd og hæð væri víxlað.
trace-from-one = Öll skrefin væru lögleg ef reitir væru taldir frá 1, en þeir eru taldir frá 0.
trace-through-a-wall = veggur er milli reita { $from } og { $to }.
in-blocks-of = þar sem { $symbol } táknar vegg
in-blocks = teiknað með kubbum
in-lines = teiknað með línum
by-passages = út frá tengingum reitanna
as-bits = út frá einum hex-tölustaf fyrir hvern reit
as-maz = úr MAZ-skrá fyrir micromouse
as-num = úr NUM-skrá fyrir micromouse
also-floor = Hvert { $symbols } telst gólf.
nothing-to-swap = Veggirnir liggja milli reitanna, svo ekki er hægt að víxla vegg og gólfi.
read-literally = Táknið { $symbol } í línu { $line }, dálki { $column } fellur ekki að neti veggjanna, svo hver stafur er sérstakur reitur.
two-characters-wide = Hver kubbur er tveir stafir á breidd.
lines-left-out = { $count } { NUMBER($count) ->
        [one] lína
       *[other] línur
    } með orðum eða tölum í kringum það { NUMBER($count) ->
        [one] er ekki lesin
       *[other] eru ekki lesnar
    }.
read-by-pixels = Völundarhúsið er ekki á ferninganeti, svo það er leyst á myndinni sjálfri.
largest-maze-read = Á myndinni eru fleiri en eitt völundarhús. Skerðu hana til svo annað verði lesið.
walls-are-light = Ljósu hlutarnir teljast veggir.
faint-lines-ignored = Daufar línur skera gólfið í sundur, svo þær teljast ekki veggir.
way-through-a-crack = Eina leiðin smýgur um rifu í { $place }, sem gæti verið galli í vegg.
no-way-in-picture = Engin leið fannst frá byrjun í mark. Ekki er hægt að lesa brýr og undirgöng. Ef klessa eða lína lokar leiðinni skaltu hækka þröskuldinn eða stroka hana út.
end-shut-in = Engin leið fannst, því annar endinn er í litlu lokuðu rými. Ef það er teikning skaltu setja endann við hlið hennar.
row-may-be-short = Lína { $line } er einum staf styttri en hinar og er lesin eins og hún er.
this-maze = Þetta völundarhús
ends-at-marks = Leiðin liggur frá { $start } að { $finish }.
ends-at-nearest = Leiðin liggur frá { $start } að því næsta af { $count } { NUMBER($count) ->
        [one] marki
       *[other] mörkum
    } með merkinu { $finish }.
the-gap = opinu á útveggnum
the-nearest-gap = næsta opi á útveggnum
the-bottom-left = neðra vinstra horninu
the-top-left = efra vinstra horninu
the-centre = miðjunni
the-coloured-mark = lituðu merki
the-other-mark = hinu merkinu
the-given-place = staðnum sem þú tilgreindir
the-given-start = byrjuninni þinni
the-given-finish = markinu þínu
ends-at-colours = Leiðin liggur milli lituðu merkjanna tveggja.
ends-as-given = Leiðin liggur milli endanna sem þú tilgreindir.
one-end-only = Það hefur aðeins einn enda, hjá { $mark }, svo þú velur hinn.
ends-chosen = Skráin tilgreindi ekki báða endana, svo Volund valdi þá: frá { $start } að { $finish }. Veldu þína eigin með „{ $from }“ og „{ $to }“.
ends-at-gaps = Leiðin liggur milli opanna tveggja á útveggnum.
map-has-no-ends = Á korti eru engir endar merktir, svo þú velur þá.
ends-unknown = Það hefur ekki merkjapar og á útveggnum { NUMBER($count) ->
        [one] er
       *[other] eru
    } { $count } op, svo þú velur endana.
no-way-through = Engin leið liggur frá byrjun í mark.
moves-solve = Það leysist með { NUMBER($count) ->
        [one] { $count } færslu
       *[other] þessum { $count } færslum
    }. Lágmarkið er { $fewest }.
moves-blocked = Færslurnar ganga ekki upp: færsla { $number }, { $move }, rekst á vegg í { $place }.
moves-end-elsewhere = Færslurnar rekast ekki á vegg en enda í { $place }, sem er ekki markið.
no-such-move = Í „{ $setting }“ er { $symbol } sem færsla { $number }. Notaðu N, E, S og W, eða U, R, D og L.
moves-count = { $setting }: færslurnar verða að vera frá 1 til { $most }.
moves-need-squares = Stillingin „{ $setting }“ virkar aðeins á ferninganeti.
moves-need-ends = Engar færslur er hægt að skrifa því völundarhúsið hefur ekki byrjun og mark.
bits-hold-no-tunnels = Veggir hvers reits geta ekki sýnt undirgöng. Notaðu völundarhús án vefnaðar.
arrays-need-squares = Aðeins ferningslaga völundarhús á einni hæð hefur veggjabita og reiti. Notaðu nágranna og veggi fyrir önnur.
maz-is-sixteen = { $setting } er MAZ, sem geymir aðeins völundarhús af stærðinni 16 × 16, en þetta er { $width } × { $height }. NUM geymir hvaða stærð sem er.
a-place = tvær tölur frá 0 og upp, t.d. 3,4
place-outside = { $setting }: staðurinn { $place } er fyrir utan. Síðasti staðurinn er { $last }.
place-on-a-wall = { $setting }: staðurinn { $place } er veggur.
place-between-cells = { $setting }: staðurinn { $place } er veggur eða dyraop. Í þessu völundarhúsi eru hnit reitanna oddatölur, t.d. 1,1.
place-off-the-floor = { $setting }: staðurinn er hvorki á gólfi völundarhússins né við op á útveggnum.
other-end-needed = „{ $setting }“ gefur annan endann en skráin sýnir ekki hinn. Tilgreindu bæði --from og --to.
ends-twice = { $setting } og { $other } velja bæði enda þessarar skrár. Gefðu aðeins annað þeirra.
passages-changed = { $count } { NUMBER($count) ->
        [one] gangur víkur
       *[other] gangar víkja
    } frá uppskriftinni og { NUMBER($count) ->
        [one] helst
       *[other] haldast
    } eins og { NUMBER($count) ->
        [one] honum
       *[other] þeim
    } var breytt.
ends-changed = Endarnir víkja frá uppskriftinni og haldast eins og þeim var breytt.
mask-removes-nothing = Formið fyllir allan rétthyrninginn og fjarlægir því engan reit.
try-a-portrait = Þetta lítur út eins og ljósmynd. Með --portrait teikna veggirnir hana.
portrait-is-not-traced = Andlitsmynd notar alla myndina, svo --fill og --threshold gera ekkert.
no-letter = Í „{ $setting }“ er enginn stafur til að fylla.
glyph-missing = Í „{ $setting }“ er { $character } (U+{ $code }), sem vantar í letrið. Það nær yfir latneska, gríska og kýrillíska stafi og tjákn.
glyph-needs-own-font = { $setting } er með { $character } (U+{ $code }), sem vantar í letrið okkar. Það nær yfir latneskt, grískt og kýrillískt letur og tjákn. Fyrir annað letur skaltu velja TTF eða OTF í { $font }.
glyph-not-in-own-font = { $setting } er með { $character } (U+{ $code }), sem er hvorki í letrinu þínu né okkar.
glyph-not-for-a-trail = Stafir á leiðinni geta verið latneskir, grískir, kýrillískir eða tjákn, líka með eigin letri. { $character } (U+{ $code }) er ekkert af því, svo breyttu { $setting } eða hættu að stafa hvert nafn.
an-age-range = aldur frá { $least } til { $most }, eða bil eins og 4-8 eða 12+
a-trail = orð, talning eins og 1-20 eða listi eins og 2,4,6: í mesta lagi { $most } tákn, hvert allt að { $longest } stafir
an-attached-file = 16 stafa heiti á viðhengdri skrá
trail-needs-a-class = { $setting } getur aðeins stafað hvert nafn á verkefnablöðum fyrir bekk.
trail-too-long = { $setting } er með { $signs } tákn, en á leiðinni gegnum þetta völundarhús er pláss fyrir { $room }. Stækkaðu það eða fækkaðu táknunum.
no-puzzle-left = Bók þarf að hafa minnst eina þraut.
not-a-puzzle = Síða í bók getur geymt völundarhús eða dýflissu, en ekki bók eða samanburð.
page-text-too-long = Síða tekur allt að { $most } stafi. Bættu við annarri fyrir afganginn.
puzzle-list-damaged = ekki er hægt að lesa þrautalistann: { $cause }.
in-puzzle = þraut { $number }: { $problem }
files-missing = Myndir eða letur þessarar bókar vantar ({ $count } alls), því tengill getur ekki borið þau. Opnaðu verkefnisskrá bókarinnar eða veldu þau aftur.
files-too-large = Eigin myndir og letur bókar mega vera { $megabytes } MB alls. Taktu eitthvað út eða vistaðu þær minni.
file-not-stored = Vafrinn vildi ekki geyma skrána, svo hún endist aðeins meðan síðan er opin. Vistaðu verkefnisskrá til að halda henni.
not-a-font = þetta er ekki TTF- eða OTF-letur. Vefletri (WOFF) þarf fyrst að umbreyta.
not-a-picture = þetta er ekki PNG-, JPEG- eða SVG-mynd.
own-font-damaged = letrið er skemmt eða það vantar aftan á það.
font-has-no-outlines = þetta letur hefur engar útlínur sem PDF getur geymt. Notaðu fasta TTF- eða OTF-útgáfu þess.
font-forbids-embedding = leyfi þessa leturs bannar að það sé sett í PDF.
drawing-has-words = í þessari SVG-skrá er texti eða ljósmynd sem myndi glatast. Breyttu textanum í útlínur eða vistaðu hana sem PNG.
page-too-large-to-draw = { $setting } gefur mynd sem er { $width } × { $height } dílar, en síða má hafa { $most }.
ends-off-grid = { $setting }: gildið verður að vera frá 0 til { $last } í þessu völundarhúsi.
origin-off-grid = { $setting }: gildið verður að vera reitanúmer frá 0 til { $last } í þessu völundarhúsi.
must-be = { $setting }: gildið verður að vera { $allowed }, ekki { $given }.
a-whole-number = heiltala frá { $least } til { $most }
a-colour = litur, t.d. 1a2b3c eða orange
a-colour-or-clear = litur, t.d. 1a2b3c eða orange, eða transparent
a-list-of = listi með { $choices }
or-a-range = { $grades }, eða bil á borð við easy-hard
or-two-cells = { $choices }, eða tvö reitanúmer á borð við 0,599
an-origin = none, start, centre eða reitanúmer
too-long = { $setting }: textinn má mest vera { $most } { NUMBER($most) ->
        [one] stafur
       *[other] stafir
    }.
list-too-long = { $setting }: atriðin mega mest vera { $most }.
word-too-long = Í „{ $setting }“ er { $word }, sem er lengra en { $most } { NUMBER($most) ->
        [one] stafur
       *[other] stafir
    }. Settu kommu á eftir hverju orði.
one-shape = eitt form, því aðeins bók tekur við lista
no-such-shape = { $setting }: { $given } er ekki til. Næst því kemst „{ $nearest }“. Veldu úr: { $names }.
or-a-paper-size = { $names }, eða breidd og hæð, t.d. 7x10 í tommum eða 170x240mm, hvor um sig frá 3 til 48 tommur
needs-a-shape = Stillingin „{ $setting }“ þarf orð, form eða mynd sem lausnin á að teikna.
spoils-the-picture = Stillingin „{ $setting }“ gengur ekki með „{ $other }“, því lausnin myndi stytta sér leið gegnum myndina.
not-together = Stillingin „{ $setting }“ gengur ekki með „{ $other }“.
floors-too-small = „{ $setting }“ þarf minnst { $least } reiti á hverri hæð svo að stigarnir komist fyrir.
too-small-to-reveal = { $setting }: gildið verður að vera minnst { $least } til að fela mynd.
two-shapes = Bæði „{ $setting }“ og „{ $mask }“ gefa form. Notaðu annað þeirra.
needs-rows = { $setting } getur ekki verið { $algorithm }, sem þarf heilar raðir af ferningum og getur því ekki fyllt { $obstacle }.
needs-squares = Stillingin „{ $setting }“ virkar aðeins þegar „{ $grid }“ er ferningar (square).
needs-organic = Stillingin „{ $setting }“ virkar aðeins þegar „{ $grid }“ er lífrænt (organic).
needs-lines = Stillingin „{ $setting }“ virkar aðeins þegar „{ $walls }“ eru línur (lines), því þykkt þeirra myndar myndina.
needs-a-walk = Stillingin „{ $setting }“ virkar aðeins þegar „{ $algorithm }“ er { $weavers }.
triangles-apart = { $setting } verður að vera minnst 2 á þríhyrninganeti, annars snertast raðirnar ekki.
room-too-large = { $setting } má mest vera { $most } svo herbergi rúmist í dýflissu sem er { $width } x { $height }.
rooms-reversed = „{ $setting }“ má ekki vera meira en „{ $other }“.
rooms-even = Bilið frá „{ $setting }“ til „{ $other }“ verður að innihalda oddatölu, t.d. 5 eða 7: herbergin standast á við gangana.
wall-too-thick = „{ $setting }“ verður að vera minna en „{ $other }“, sem er { $size }.
no-such-level = „{ $setting }“ má ekki vera meira en „{ $other }“, sem er { $levels }.
lines-of-notes = línur á borð við „3: Lýsing“ eða „2.3 name: Heiti“
note-too-long = { $setting }: textinn um herbergi { $room } má mest vera { $most } { NUMBER($most) ->
        [one] stafur
       *[other] stafir
    }.
no-such-room = Í „{ $setting }“ er herbergi { $room } í borði { $level }, sem er ekki til í þessari dýflissu.
no-cell-left = „{ $setting }“ skilur engan reit eftir fyrir völundarhúsið. Prófaðu að hækka „{ $width }“ og „{ $height }“.
no-cell-outside = „{ $setting }“ skilur engan reit eftir fyrir völundarhúsið. Slökktu á „{ $invert }“.
grade-out-of-reach = { $setting } „{ $wanted }“ næst ekki: þessar stillingar gefa „{ $found }“ (fyrirhöfn { $effort }). Prófaðu annað reiknirit eða form.
grade-needs-other-size = { $setting } „{ $wanted }“ næst ekki: þessar stillingar gefa „{ $found }“ (fyrirhöfn { $effort }). Slepptu „{ $width }“ og „{ $height }“ eða breyttu þeim.
no-more-puzzles = { $setting } má mest vera { $most }: þessar stillingar gefa ekki fleiri ólíkar þrautir.
two-cells = tvö reitanúmer, t.d. 0,599
no-grid-left = { $setting }: haka þarf við að minnsta kosti einn kost.
too-large-to-paint = Til að mála má völundarhúsið mest vera { $most } { NUMBER($most) ->
        [one] reitur
       *[other] reitir
    }.
cannot-paint-hidden = Slökktu á „{ $setting }“ til að mála. Þú getur kveikt aftur fyrir það sem þú málaðir.
wrong-kind = { $setting } verður að vera { $kind } til að búa til „{ $type }“.
no-such-name = Valkosturinn { $name } er ekki til. Næst honum kemst „{ $nearest }“.
no-such-name-here = Tegundin „{ $kind }“ hefur ekki stillinguna „{ $setting }“.
a-length = lengd í millimetrum frá { $least } til { $most }

## What has no effect

idle-without = { $setting } hefur engin áhrif án { $other }.
idle-with = { $setting } hefur engin áhrif með { $other }.
idle-until-rolled = { $setting } hefur engin áhrif á þetta kort fyrr en borð er endurnýjað.
idle-in-format = Þessi { $format }-skrá notar ekki { $settings }.
idle-at-this-size = { $setting } fann engan stað á þessu korti. Prófaðu stærra kort eða hærra gildi.
fewer-than-wanted = { $setting } er { $wanted }, en hæð { $level } rúmar aðeins { $found }. Stærra kort rúmar fleiri.
plan-needs-other-size = skipulag þarf kort sem er minnst { $longer } × { $shorter } og engin hlið lengri en { $most }, en þetta er { $width } × { $height }. Breyttu stærðinni eða veldu dreifð herbergi
difficulty-needs-scatter = { $setting } á við hlykkjótta ganga dreifðrar dýflissu. Veldu dreifð herbergi fyrir { $plan } eða slepptu því
entry-too-long = færslan { $entry } er lengri en { $most } stafir
entry-needs-a-heading = { $entry } er ekki í neinni töflu. Settu fyrirsögn í línuna á undan, til dæmis Foes: eða Sögusagnir:
table-is-empty = taflan { $heading } hefur engar færslur. Settu þær undir hana, eina í hverja línu
entries-left-out = Sumar færslur í { $setting } fengu ekkert herbergi ({ $count }), til dæmis { $entry }. Fleiri herbergi eða borð nýta fleiri.
water-left-out = Í henni er of mikið vatn til að teikna.
tables-example = Foes: Þrír púkar sem vantar kokk
picture-needs-its-ends = Lausnin teiknar myndina aðeins milli eigin enda og ef engum vegg hefur verið breytt. Stilltu { $setting } á { $ends } til að sjá hana.
picture-cramped = Reitirnir eru of fáir til að lausnin teikni myndina. Hækkaðu { $width } og { $height } eða slepptu þeim.
unknown-extension = Volund skrifar ekki .{ $extension }, svo skráin geymir txt. Veldu snið með --format.
story-needs-ends = Myndirnar fyrir { $setting } standa við upphaf og mark og sjást því aðeins með { $ends }.
misleading-name = heitið endar á .{ $extension } en skráin er á sniðinu { $format }.
only-for-pictures = --fill og --threshold hafa engin áhrif því maskinn er ekki mynd.
flag-unused-for-file = { $flag } hefur engin áhrif á skrá af þessari gerð.

## The command

not-for-terminal = Þetta snið er ekki texti. Tilgreindu skrá með -o eða beindu úttakinu annað.
only-links = þetta eru tenglar þrautanna. Bættu við -o book.pdf til að fá bókina
wrapped-to-print = orðinu var skipt milli lína svo það kæmist á blaðið. Bættu við --wrap til að fá sama völundarhús á öðru sniði
needs-tileset = kortið þarf flísasafnið sitt. Bættu við -o FILE til að fá hvort tveggja eða notaðu --format tileset
fresh-seed = fræ { $seed }
one-level = þetta er borð 1 af { $levels }. Bættu við --level N fyrir annað borð eða --format kit fyrir þau öll
still-working = { $doing }: { $percent }% eftir { $seconds } s. Ctrl+C stöðvar
step-unused = þetta snið geymir lokaniðurstöðuna. Notaðu png, svg eða gif fyrir stakt skref
not-for-players = þessi skrá er stjórnandans og sýnir öll leyndarmál. Notaðu png, svg eða pdf án skrefs fyrir leikmenn

## Files that cannot be written

cannot-write = ekki tókst að skrifa: { $cause }
format-cannot-hold = { $setting } { $format } getur ekki geymt { $what }. Notaðu { $others }.
or-ask-for-squares = Eða stilltu „{ $grid }“ á square.
cannot-be-flat = { $setting } { $format } er á einni hæð og getur því ekki geymt undirgöng. Stilltu „{ $weave }“ á 0.
a-book = bók
a-maze-on-a-grid = völundarhús á neti af gerðinni „{ $grid }“
format-too-small = { $setting } { $format } rúmar mest { $most } { NUMBER($most) ->
        [one] reit
       *[other] reiti
    }. Lækkaðu „{ $width }“ eða „{ $height }“.
sheet-too-small = { $setting } { $format } rúmar ekki svo marga reiti: á blað komast um 165 x 240. Lækkaðu „{ $width }“ eða „{ $height }“.
too-many-pixels = Myndin yrði { $width } x { $height } pixlar. Hámarkið er { $limit }. Lækkaðu „{ $setting }“.
texture-limit = { $side } á hlið fyrir sýndarspilaborð
side-limit = { $side } á hlið
pixel-limit = { $across } á breiddina og { $all } alls
too-great-to-print = { $setting }: gildið er of hátt til að prenta með 0,75 pt línum. Hámarkið er { $fits }. Lækkaðu það eða { $remedy }.
fitted-too-great-to-print = Stærðin sem var valin, { $size }, er of mikil til að prenta með 0,75 pt línum: hámarkið er { $fits }. Lækkaðu „{ $setting }“ eða { $remedy }.
fitting-cells = { $width } x { $height }
export-instead = flyttu út SVG eða PNG
fewer-on-a-page = hafðu færri á síðu
larger-paper = notaðu stærri pappír
wrap-instead = skiptu orðinu milli lína
read-only = skráin er skrifvarin og var því látin óbreytt.
dangling-link = þetta er táknrænn tengill sem vísar ekki á neitt, svo ekkert var skrifað.
foreign-extension = Volund skrifar ekki .{ $extension }-skrár. Notaðu .png, .svg, .pdf eða .stl eða veldu með --format.
too-long-to-make = Lengdin yrði { $length } mm en hámarkið fyrir { $format } er { $most } mm. Lækkaðu „{ $setting }“.
walls-close-passages = { $setting }: gildið er svo hátt að veggirnir myndu fylla gangana.
it-measures = Stærðin er { $width } x { $height } mm.
solid-measures = Stærðin er { $width } x { $height } x { $depth } mm.
cells-too-fine = { $setting }: gildið verður að vera minnst { $least } fyrir þetta kort, annars yrðu reitirnir undir 1 mm.
only-a-picture = Þetta er mynd en ekki útlínur til að skera. Bættu við --format cut til að fá þær.
kerf-too-wide = { $setting }: gildið verður að vera minna en breidd ganganna, sem er { $most } mm.
too-many-sheets = „{ $setting }“ tæki { $count } { NUMBER($count) ->
        [one] blað
       *[other] blöð
    } en hámarkið er { $most }. Prentaðu eitt borð eða notaðu stærri pappír.
small-squares = Reitir spilaborðsins eru { $pixels } { NUMBER($pixels) ->
        [one] pixill
       *[other] pixlar
    } en Foundry þarf minnst { $least }.
other-squares = Reitirnir eru { $pixels } dílar en Universal VTT-innflutningurinn fyrir Foundry 14 gerir ráð fyrir { $usual }. Notaðu Foundry-eininguna þar.
too-large-for-owlbear = Myndin er yfir { $most } megadílar og þá setur innflutningur Owlbear veggi á rangan stað. Lækkaðu { $setting } úr { $pixels }.
too-many-walls = Universal VTT-skráin hefur { $count } veggbúta og sum sýndarborð hafna fleiri en { $most }. Minna kort hefur færri.

## The words of books and sheets

sheet-solution = Lausn
sheet-seed = fræ { $seed }
dungeon = Dýflissa
level-number = Borð { $number }
title-and-level = { $title } · { $level }
room-size = { $width } × { $height } reitir.
battle-sheet = { $name } · { $level } · Prentist í 100%
answers = Lausnir
book-title = Völundarhúsabókin
title-for-ages-4-to-6 = Fyrstu völundarhúsin mín
title-for-ages-7-to-10 = Mögnuð völundarhús
title-for-teens = Krókar og kimar
title-for-adults = Bók völundarhúsanna
title-for-a-class = Verkefnablöð með völundarhúsum
puzzles-for-ages = { $count } völundarhús fyrir { $ages } ára
count-of-puzzles = Þrautir: { $count }
ages-on-a-badge = Aldur
find-the-way = Finndu leiðina!
follow-the-trail = Fylgdu slóðinni: { $signs }
belongs-to = Þessa bók á
certificate = Viðurkenning
awarded-to = Hana hlýtur
awarded-for = fyrir að rata gegnum öll völundarhúsin í þessari bók
name-line = Nafn
date-line = Dagsetning
signed-line = Undirskrift
puzzles-for-ages-4-to-6 = { $count } völundarhús fyrir 4–6 ára
puzzles-for-ages-7-to-10 = { $count } völundarhús fyrir 7–10 ára
copyright-of = Höfundarréttur © { $author }. Allur réttur áskilinn.
hides-a-picture = Leystu þrautina og sjáðu mynd · { $grade }
how-to-play = Svona ferðu að
rule-for-children = Settu blýantinn þar sem stendur Byrjun. Dragðu línu eftir stígnum alla leið í Mark. Ekki fara yfir nein strik!
rule-of-mazes = Farðu inn þar sem stendur Byrjun og finndu leið í Mark án þess að fara yfir vegg.
rule-of-scenes = Byrjaðu við örina sem vísar inn. Dragðu línu eftir stígnum alla leið að örinni sem vísar út. Ekki fara yfir neina línu!
rule-of-trails = Rétta leiðin liggur um stafina eða tölurnar í réttri röð. Hin eru til að plata þig.
rule-of-dead-ends = Kemstu ekki áfram? Það er hluti af fjörinu. Farðu til baka og prófaðu aðra leið.
rule-of-one-way = Aðeins ein leið liggur í gegnum hvert völundarhús. Notaðu blýant, því sumar rangar leiðir ná langt áður en þær enda.
rule-of-weaves = Sumir stígar liggja hver yfir og undir annan eins og brýr. Haltu beint áfram við brú: þar má ekki beygja.
rule-of-pictures = Þar sem mynd er falin í völundarhúsi skaltu lita alla leiðina frá Byrjun í Mark og halda svo síðunni í armslengd.
rule-of-dungeons = Í dýflissu sækirðu fyrst lykilinn og finnur svo leiðina út.
rule-of-answers = Ef þig vantar vísbendingu byrja lausnirnar á bls. { $page }.
example-puzzle = Völundarhús
example-solved = Leiðin í gegn
blurb-for-children = Ratar þú rétta leið?|Náðu í blýant og prófaðu. Völundarhúsin eru lítil í fyrstu og stækka með þér, og allar lausnirnar eru aftast.
blurb = { $summary }.|Yddaðu blýantinn, veldu leið inn og sjáðu hvert hún liggur. Allar lausnirnar eru aftast.
too-few-pages = Bókin er { $pages } { NUMBER($pages) ->
        [one] síða
       *[other] síður
    } og of þunn fyrir prentun eftir pöntun, þar sem lágmarkið er { $limit }.
too-many-pages = Bókin er { $pages } { NUMBER($pages) ->
        [one] síða
       *[other] síður
    } og of þykk fyrir prentun eftir pöntun, þar sem hámarkið er { $limit } á þessum pappír.
fewer-from-page = Héðan í frá eru færri þrautir á sumum síðum, svo að þær séu læsilegar.
puzzle-has-no-way = Þraut { $number } hefur enga lausn.
puzzle-twice = Þraut { $number } er eins og önnur á undan henni.
heading-twice = Þraut { $number } er sú fyrsta sem endurtekur sögu. Þema hefur { $stories }, og eigin fyrirsögn kemur í stað einnar.
trail-too-small = Stafirnir eða tölurnar í þraut { $number } eru undir 7 pt, sem er of smátt til að prenta.
too-many-blanks = Hér byrja fleiri en { $most } auðar síður í röð, sem prentþjónustan hafnar.
picture-not-chosen = Engin mynd hefur verið valin, svo tómur rammi prentast.
words-not-written = Á þessari textasíðu eru engin orð enn.
words-overflow = Textinn nær niður fyrir síðuna.
picture-too-coarse = Mynd prentast í { $dpi } dpi, undir þeim { $least } sem prentsmiðjur biðja um. Hún er { $size } dílar en þarf { $needed }.
unusual-trim = Prentun eftir pöntun tekur pappír frá 4 x 6 upp í 8,5 x 11,69 tommur.
odd-pages = Blað hefur tvær hliðar, svo prentsmiðjan myndi bæta síðu við þessar { $pages } og kjölurinn passaði ekki.
colour-on-cream = { $setting } er kremlitaður, sem prentþjónustan tekur aðeins með svörtu bleki.
other-page-count = Þú baðst um { $asked } síður, en bókin er nú { $pages }. Bættu við síðum eða eyddu til að jafna það.
on-the-cover = Kápa: { $problem }
on-page = Síða { $page }: { $problem }
list-cut-short = { $setting } er { $count }, svo bókin sleppir afganginum af orðunum og formunum, sem eru { $listed } alls.
grids-cut-short = { $setting } er { $count }, svo bókin sleppir afganginum af { $listed } netum.
small-for-age = Reitirnir í þraut { $number } eru um { $millimetres } mm, sem er lítið fyrir þennan aldur. Stærri pappír, færri þrautir á síðu eða styttra orð myndi hjálpa.
too-many-for-the-age = Fjöldi reita í völundarhúsinu er { $cells }, en um { $suited } henta þessum aldri.
few-choices = Þetta völundarhús gefur barni fáa raunverulega valkosti. Stærra völundarhús, eða aðrir endar, gæfi fleiri.
always-cropped = „{ $setting }“ hefur engin áhrif á mynd sem völundarhúsið er fellt inn í, því hún heldur aldrei spássíunni.
shade-to-see = Litaðu leiðina í gegn og þá birtist mynd.
sheet-mud = Finndu ódýrustu leiðina. Skref út í leðju kostar 5 en önnur skref 1.
sheet-stairs = Merkin eru stigar. Farðu inn hjá einu og komdu út hjá merkinu sem er eins.
sheet-cost = Ódýrasta leiðin kostar { $cost }.
puzzles-of-grade = { $count } { NUMBER($count) ->
        [one] þraut
       *[other] þrautir
    }, þyngdarstig: { $first }
puzzles-of-grades = { $count } { NUMBER($count) ->
        [one] þraut
       *[other] þrautir
    }, þyngdarstig: { $first } – { $last }
you = Þú
way-out = Útgangur
answers-begin = Lausnirnar byrja á bls. { $page }.
answer-number = Lausn { $number }
puzzle-number = Þraut { $number }
size-in-cells = { $width } × { $height }
size-in-rings = { $rings } { NUMBER($rings) ->
        [one] hringur
       *[other] hringir
    }
size-in-floors = { $floors } hæðir, { $size }

## Limits

too-many-cells = { $width } og { $height } gefa { $cells } { NUMBER($cells) ->
        [one] reit
       *[other] reiti
    }. Hámarkið fyrir { $what } er { $most }.
too-many-rings = { $height }: gildið gefur { $cells } { NUMBER($cells) ->
        [one] reit
       *[other] reiti
    }. Hámarkið fyrir { $what } er { $most }.
side-too-long = { $setting }: gildið má mest vera { $most } fyrir reikniritið { $algorithm }.
too-many-puzzles = { $setting } má mest vera { $most } fyrir þrautir af þessari stærð.
fitted-size-refused = Hentug stærð væri { $size } en hún gengur ekki: { $problem }
a-maze = völundarhús
a-dungeon = dýflissu
each-of-levels = hvert borð af { $count }
each-of-floors = hverja hæð af { $count }
a-comparison = samanburð
a-puzzle = þraut í bók
a-shape = form
a-portrait = andlitsmynd
several-floors = völundarhús á mörgum hæðum
a-grid = net af gerðinni „{ $grid }“
this-grid = þetta net
a-chosen-difficulty = valið þyngdarstig
too-many-to-list = Listinn „{ $part }“ fæst fyrir mest { $most } { NUMBER($most) ->
        [one] reit
       *[other] reiti
    }. Lækkaðu „{ $setting }“ eða „{ $height }“ eða flyttu út í skrá.
not-in-core = Í volund/core vantar það sem þetta gildi á { $setting } þarf. Notaðu "volund" til að fá það.
idle-in-core = { $setting } hefur engin áhrif í volund/core og er sleppt úr tenglinum.
notes-not-in-core = Í volund/core hefur ævintýri kortið sitt en engin nöfn, lýsingar eða húsgögn. Notaðu "volund" til að fá þau.

## Links

too-large-for-a-link = Þetta er of stórt fyrir tengil, svo slóðin geymir það ekki. Vistaðu verkefnisskrána til að deila því.
not-in-the-link = Þetta var of stórt til að tengill gæti geymt það. Opnaðu skrána aftur.
newer-link = Tengillinn er úr nýrri útgáfu af Volund (v={ $version }) og þessi útgáfa getur ekki opnað hann.
link-too-long = Tengillinn er of langur. Hámarkið er { $limit } { NUMBER($limit) ->
        [one] stafur
       *[other] stafir
    }.
unknown-name = Óþekkta heitið { $name } var hunsað. Næst því kemst „{ $nearest }“.
not-for-this-kind = Stillingin „{ $setting }“ var hunsuð: hún á ekki við um tegundina „{ $kind }“.
link-refused = Tengillinn var ekki opnaður. { $problem }
link-partly-read = Villa er í tenglinum, svo hann sýnir kannski ekki allt sem til stóð. { $problem }
link-cut-off = Það virðist vanta aftan á tengilinn. Afritaðu hann allan aftur.

## What empty fields show

size-by-difficulty = eftir þyngdarstigi
by-size = eftir stærð
by-seed = eftir fræi
no-limit = ekkert
no-heading = ekkert
by-audience = eftir markhópi
some-words = Anna, Bjarni, Katrín
some-names = Eitt nafn í hverri línu
some-trails = ANNA, eða 1-20
by-count = Frjálst

## Notices

link-copied = Tengill afritaður.
embed-copied = Ívafskóði afritaður.
cancelled = Hætt við.
difficulty-dropped = Þyngdarstig er nú „Frjálst“ svo stærðin haldist.
game-kept = Leikurinn er vistaður. Þú finnur hann á flipanum „Leika“.
game-resumed = Vistaði leikurinn heldur áfram.
game-overtaken = Leikurinn hélt áfram í öðrum flipa og hefur verið uppfærður hér.
print-the-pdf = Til að prenta bók skaltu sækja hana sem PDF.
too-large-to-print = Völundarhúsið er of stórt fyrir eitt blað. Sæktu það sem PNG eða SVG.
saved-without-refused = Skráin er búin til án gildisins sem var hafnað.

## Controls

new-maze = Nýtt völundarhús
new-dungeon = Ný dýflissa
new-book = Ný bók
play = Spila
pause = Hlé
playing = Spilar
place = { $step } / { $steps }
step-of-steps = Skref { $step } af { $steps }
after-all-steps = Lokið eftir { $steps } skref
steps-a-second = { $count } skref á sekúndu
rings = Hringir
cell-numbers = Reitanúmer
format-label = Sniðið
circles = Hringir
inches = { $size } tommur
dungeons = Dýflissur
any = Frjálst
mixed = Blandað
no-audience = Allir
needs-plain-rows = { $choice } (þarf einfaldar ferningaraðir)
not-with = { $choice } (ekki með „{ $algorithm }“)
default-algorithms = Hunt-and-Kill, en Prim í dýflissum

## Captions

getting-ready = Undirbýr…
not-begun = Ekkert hefur gerst enn. Ýttu á Spila eða Skref til að byrja.
replaying = Endurspilar að þessu skrefi…
row-and-column = röð { $row }, dálki { $column }
ring-and-cell = hring { $row }, reit { $column }
on-the-left = Vinstri, { $algorithm }: { $caption }
on-the-right = Hægri, { $algorithm }: { $caption }
race-finished = Báðir eru búnir. Sterkblátt er leiðin sem hvor fann, og tölurnar eru fyrir neðan.
race-without-a-way = Báðir eru búnir, en { $algorithm } fann enga eina leið um þessar lykkjur.
cheapest-way = Ódýrasta leiðin kostar { $cost } og liggur um { $count } { NUMBER($count) ->
        [one] reit
       *[other] reiti
    }. Smelltu eða pikkaðu til að fela hana.
loops-are-left = { $algorithm } fyllti { $count } { NUMBER($count) ->
        [one] reit
       *[other] reiti
    }. Allar lykkjur eru eftir, svo engin ein leið fæst.
solver-found-the-best = { $algorithm } heimsótti { $count } { NUMBER($count) ->
        [one] reit
       *[other] reiti
    } og fann bestu leiðina. Hún kostar { $cost }.
solver-finished = { $algorithm } heimsótti { $count } { NUMBER($count) ->
        [one] reit
       *[other] reiti
    }. Leiðin sem fannst kostar { $cost } og sú besta { $least }.
side-finished = Lokið.
both-finished = Bæði eru tilbúin. Tölurnar eru fyrir neðan.
how-to-paint = Dragðu yfir reiti til að fjarlægja þá eða yfir autt svæði til að bæta við.
too-large-to-edit = Hægt er að breyta veggjum í völundarhúsi sem er allt að { $most } { NUMBER($most) ->
        [one] reitur
       *[other] reitir
    }.
walls-left-behind = Þetta er annað völundarhús. Veldu Afturkalla til að fá þitt aftur.
taken-as-shape = Þar er ekkert völundarhús, svo innihaldið er notað sem form.
taken-as-portrait = Þetta er ljósmynd, svo veggirnir teikna hana.
portrait-from-a-photo = Andlitsmynd eftir ljósmynd
not-in-a-portrait = { $choice } (ekki í andlitsmynd)
pasted = Límdur texti
maze-altered = Völundarhús með { $count } { NUMBER($count) ->
        [one] reit
       *[other] reitum
    }. Smelltu á það til að sjá lausnina.
picture-of-opened = Opnað völundarhús, { $size }
check-perfect = Fullkomið: einn hluti, engar lykkjur.
check-imperfect = Ekki fullkomið: { $pieces } { NUMBER($pieces) ->
        [one] hluti
       *[other] hlutar
    }, { $loops } { NUMBER($loops) ->
        [one] lykkja
       *[other] lykkjur
    }.
shortest-in-cells = Stysta leiðin er { $count } skref.
shortest-in-blocks = Stysta leiðin er { $count } skref, einn kubbur í hverju.
choose-ends = Hakaðu við „Byrjun og mark“ og dragðu merkin á sinn stað.
key-on-a-loop = Á lykkju
key-walled-off = Lokað af
lost = Veggfylgirinn villtist: veggurinn hans snertir aldrei markið.
lost-beside-solution = Veggfylgirinn villtist. Línan er lausnin sem hann missti af.
way-out-length = Stysta leiðin að lyklinum og dyrunum er { $count } skref.
dungeon-finished = Lokið, { $count } herbergi. Ýttu á „Leika í dýflissunni“ til að finna leiðina út.
adventure-finished = Lokið, { $count } herbergi í þessu borði. Smelltu eða pikkaðu á herbergi til að sjá lýsinguna.
players-map = Lokið, eins og leikmenn mega sjá það.
way-on-length = Stysta leiðin gegnum þetta borð, með lyklum en án leynidyra, er { $count } skref.
distance-key = Gult er nálægt og blátt er fjarri. Smelltu á reit til að mæla þaðan.
solution-length = Lausnin liggur um { $count } { NUMBER($count) ->
        [one] reit
       *[other] reiti
    }. Smelltu eða pikkaðu til að fela hana.
maze-finished = Lokið, { $count } { NUMBER($count) ->
        [one] reitur
       *[other] reitir
    }. Smelltu eða pikkaðu á völundarhúsið til að sjá lausnina.
picture-hidden = Lokið, með falinni mynd. Smelltu eða pikkaðu á völundarhúsið til að sjá hana.
word-cramped = Lokið, en orðið þarf fleiri reiti til að vera læsilegt. Tæmdu Breidd og Hæð, þá velst stærðin sjálfkrafa.
one-page = Síða { $last } af { $pages }. Í bókinni { NUMBER($count) ->
        [one] er
       *[other] eru
    } { $count } { NUMBER($count) ->
        [one] þraut
       *[other] þrautir
    } og lausnirnar eru aftast.
two-pages = Síður { $first } og { $last } af { $pages }. Í bókinni { NUMBER($count) ->
        [one] er
       *[other] eru
    } { $count } { NUMBER($count) ->
        [one] þraut
       *[other] þrautir
    } og lausnirnar eru aftast.
picture-of-maze = Völundarhús ({ $algorithm }), { $size }
picture-of-dungeon = Dýflissa, { $size }
picture-of-comparison = Tvö völundarhús, { $size }
picture-of-book = Síður þrautabókarinnar
how-it-works = Svona virkar þetta
how-algorithm-works = Svona virkar { $algorithm }
how-left-works = Vinstri: svona virkar { $algorithm }
how-right-works = Hægri: svona virkar { $algorithm }
hidden-from-players = Lausnin er falin í sýn leikmanna.

## The game

step-count = { $count } skref
game-won = Þú vannst í { $count } { NUMBER($count) ->
        [one] skrefi
       *[other] skrefum
    } á tímanum { $time }. Stysta leiðin er { $fewest }.
ride-ended = Þú komst í mark með leysi. Skref: { $count }. Stysta leiðin er { $fewest }.
riding = Þú situr í hjá leysi. Hreyfðu þig til að taka við.
rider-lost = Leysirinn fer í hringi og gefst upp.
ride-along = Sitja í hjá leysi
ride-with = Leysir til að sitja í hjá
solver-arrived = Far gefur engar stjörnur. Prófaðu á eigin spýtur!
race-the-ghost = Kepptu við draug vinar þíns! Tími hans er { $time } og hann leggur af stað um leið og þú.
racing = Tími þinn er { $own }. Tími draugsins er { $time }.
ready-to-play = Tilbúið. Ýttu á myndina til að spila.
begin-on-the-hero = Byrjaðu á hetjunni og dragðu leiðina þaðan.
find-a-key = Finndu lykil. Stjarnan sýnir hvar.
beat-the-ghost = Þú sigraðir drauginn, sem var { $time }!
lost-to-the-ghost = Draugurinn varð á undan, á { $time }.
ghost-damaged = Draugurinn í þessum tengli er skemmdur eða úr öðru völundarhúsi, svo þú spilar án hans.
discard-to-race = Þú átt vistaðan leik í þessu völundarhúsi. Fleygðu honum til að keppa við drauginn.
no-such-look = Tengillinn biður um veggi úr { $name }, en útlitin eru { $looks }.
perfect = Frábært!
won-with-a-hint = Vel gert! Þriðja stjarnan fæst án vísbendingar.
won-the-long-way = Vel gert! Styttri leið gefur fleiri stjörnur.
new-best-time = Þetta er besti tíminn þinn.
best-time = Besti tíminn þinn er { $time }.
stars-of-three = { $count } af 3 stjörnum
stars-in-all = { $count } af { $most } stjörnum
next-maze = Næsta völundarhús
challenge-a-friend = Skora á vin
challenge-copied = Tengill afritaður. Sá sem opnar hann keppir við drauginn þinn.
copy-result = Afrita úrslit
result-copied = Úrslit afrituð.
result-to-paste = Völundarhús Volund { $date }, mitt besta: { $stars } á { $time }. { $streak }
streak = Dagar í röð: { $count }.
journey = Ferðalagið
journey-ended = Þetta var síðasta borð ferðalagsins!
level-of-journey = Borð { $number } af { $levels }
maze-of-the-day = Völundarhús dagsins
maze-of-a-day = Völundarhús { $date }
about-the-days-maze = Allir fá sama völundarhúsið í dag.
todays-result = Þitt besta í dag: { $result }.
play-the-days-maze = Spila það í dag
own-game = Veldu þitt eigið
more-mazes = Fleiri
hint = Vísbending
no-hint = Engin leið fannst héðan.
first-person = Fyrsta persóna
look-of-walls = Veggir: { $look }
dark = Myrkur
sound = Hljóð
full-stop = { $text }.
ways-open = Opið: { $ways }.
hint-is = Vísbending: { $way }.
goal-lies = Markið er { $way }, í fjarlægðinni { $count }.
way-walked = { $way } (farið áður)
way-locked = { $way } (læst)
way-door = { $way } (dyr)
way-stairs = { $way } (stigi)
blocked = Lokað.
goal-on-floor = Markið er á { $floor }. hæð.
way-by-stairs = farðu stigann
way-up = upp
way-up-right = upp til hægri
way-right = til hægri
way-down-right = niður til hægri
way-down = niður
way-down-left = niður til vinstri
way-left = til vinstri
way-up-left = upp til vinstri
way-ahead = fram undan
way-ahead-right = fram til hægri
way-behind-right = aftur til hægri
way-behind = fyrir aftan
way-behind-left = aftur til vinstri
way-ahead-left = fram til vinstri
find-the-star = Finndu leiðina að stjörnunni.
on-stairs = Stigi { $letter } liggur á { $floor }. hæð. Ýttu á Stigi.
take-the-stairs = Stigi
find-the-key = Finndu lykilinn og svo læstu dyrnar.
find-the-door = Þú ert með lykilinn. Finndu nú læstu dyrnar.
door-is-locked = Dyrnar eru læstar. Finndu lykilinn fyrst.
find-the-stairs = Finndu stigann niður.
find-the-great-key = Finndu stóra lykilinn og svo útganginn.
find-the-way-out = Þú ert með stóra lykilinn. Finndu nú útganginn.
needs-key = Dyrnar eru læstar. Finndu lykilinn „{ $key }“.
took-key = Þú finnur lykilinn „{ $key }“.
used-key = Lykillinn „{ $key }“ snýst í lásnum.
found-secret = Þú finnur leynidyr!
needs-the-winch = Þessari felligrind er lyft með vindu hinum megin.
portcullis-raised = Þú lyftir felligrindinni með vindunni. Þetta er stytt leið.
feel-a-draught = Þú finnur fyrir dragsúg. Ýttu á vegginn til að sjá hvað veldur.
on-level = Borð { $number } af { $levels }: { $report }
carrying = { $report } Lyklar: { $keys }.
saved-maze = Völundarhús { $seed }, { $size }
saved-book = Bók { $seed }
saved-dungeon = Dýflissa { $seed }, { $size }
saved-adventure = Ævintýri { $seed }, { $size }
resume-game = Halda áfram: { $game }
discard-game = Henda: { $game }
unexplored = Ókannað
room-number = Herbergi { $number }
number-and-name = { $number }. { $name }
name-of-room = Heiti herbergis { $number }
note-on-room = Lýsing herbergis { $number }
more-rooms = Herbergi { $first }–{ $last } af { $count }. Smelltu á herbergi á kortinu til að sjá önnur.

## Statistics

when-finished = Í lokin
junctions = Gatnamót
longest-path = Lengsta leið
solution-cells = Lengd lausnar
hunts = Veiðar
difficulty = Þyngdarstig
count-and-share = { $count } ({ $share })
percent = { $share }%
counter = { $name }: { $count }
with-mean = { $figure } · meðaltal { $mean }
grade-and-effort = { $grade } (fyrirhöfn { $effort })
so-far = Hingað til: { $counts }
dead-end-count = { $count } { NUMBER($count) ->
        [one] botnlangi
       *[other] botnlangar
    }
hunt-count = { $count } { NUMBER($count) ->
        [one] veiði
       *[other] veiðar
    }
walks-plot = Göngur eftir skrefafjölda
with-scan = skimun { $scan }
with-walk-limit = gönguhámark { $limit }
with-braid = { $braid }% fléttun

## The titles of steps

start = Byrjun
starting-at = Byrjað í { $to }.
carve = Grafa
wander = Ráfa
walk = Ganga
backtrack = Bakka
north = Norður
west = Vestur
braid = Flétta
join = Tengja
drop = Niður
next-row = Næsta röð
grow = Vaxa
retire = Afskrá
hunt = Veiða
keep = Halda
wall-across = Veggur þvert
wall-down = Veggur niður
run = Runa
close = Loka
erase = Eyða
rooms = Herbergi
corridors = Gangar
doors = Dyr
dead-ends = Botnlangar
walls = Veggir
actors = Leikmunir
straighten = Rétta
ways = Inn og út
loops = Lykkjur
widen = Breikka
shapes = Form
caves = Hellar
gates = Hlið
secrets = Leynidyr
locks = Lásar
stock = Innrétta
axis = Ás
wings = Álmur
drift = Aðalgöng
galleries = Hliðargöng
caverns = Hvelfingar
passages = Rangalar
water = Vatn
short-cut = Stytt leið
fill = Fylla
search = Leita
arrive = Í mark
follow = Fylgja
tunnel = Undirgöng
starting = Byrjað í reit af handahófi.

## Lesson: aldous broder

aldous-character = Öll möguleg völundarhús eru jafnlíkleg. Fer hratt af stað en er lengi að ljúka.
aldous-start-lesson = Veldu reit af handahófi.
aldous-carve-lesson = Farðu á einhvern granna af handahófi. Sé hann óheimsóttur skaltu grafa leiðina inn.
aldous-carve-at = Fyrsta heimsókn í { $to }, svo leiðin inn er grafin.
aldous-wander-lesson = Hafi hann verið heimsóttur skaltu fara þangað án þess að grafa.
aldous-wander-at = Farið yfir reitinn í { $to }, sem er þegar í völundarhúsinu.
aldous-overall = Ráfað af handahófi og grafið inn í hvern nýjan reit.
aldous-carve-doing = Grafið inn í reit við fyrstu heimsókn.
aldous-wander-doing = Ráfað um reiti sem eru þegar í völundarhúsinu.

## Lesson: backtracker

backtracker-character = Lengstu og hlykkjóttustu leiðirnar af öllum og fáir botnlangar.
backtracker-start-lesson = Settu slembivalinn reit á staflann.
backtracker-walk-lesson = Grafðu að óheimsóttum granna af handahófi og settu hann á staflann.
backtracker-walk-at = Gengið áfram í { $to }, og hver reitur settur á staflann.
backtracker-backtrack-lesson = Þegar ekki verður komist lengra skaltu taka reiti af staflanum þar til leið finnst áfram.
backtracker-backtrack-at = Engin leið áfram frá { $from }. Bakkað eftir staflanum.
backtracker-overall = Gengið og bakkað á víxl.
backtracker-walk-doing = Gengið af handahófi og hver reitur settur á staflann.
backtracker-backtrack-doing = Bakkað eftir staflanum að reit með leið áfram.

## Lesson: binary tree

binary-character = Einfaldast allra. Allar leiðir stefna að efra vinstra horninu.
binary-up-lesson = Kastaðu peningi í hverjum reit. Komi framhliðin upp, eða við vinstri brún, skaltu grafa í norður.
binary-up-at = Tengt til norðurs frá { $to }.
binary-left-lesson = Komi bakhliðin upp, eða í efstu röð, skaltu grafa í vestur.
binary-left-at = Tengt til vesturs frá { $to }.
binary-overall = Hver reitur tengdur til norðurs eða vesturs, röð fyrir röð.
binary-up-doing = Reitur tengdur til norðurs.
binary-left-doing = Reitur tengdur til vesturs.

## Lesson: braid

braid-lesson = Opnaðu { $braid }% botnlanganna yfir í granna, helst annan botnlanga.
braid-at = Botnlanginn í { $from } er opnaður og myndar lykkju.
tunnel-lesson = Þar sem beinn gangur liggur þvert fyrir, með óheimsóttum reit handan við, skaltu fara undir hann í { $weave }% tilvika.
tunnel-at = Gengið undir gang og komið upp í { $to }.
tunnel-doing = Gengið áfram, undir gang.
reveal-character = Lausnin teiknar mynd. Allt annað hlykkjast á sama hátt svo ekkert sjáist fyrr.
reveal-lesson = Fyrst er ein leið þrædd gegnum myndina, í leyni. Gangarnir opnast svo af handahófi til að ljóstra engu upp.
reveal-at = Reiturinn í { $from } tengdur við granna sinn eins og áætlað var.
reveal-doing = Reitir tengdir í handahófskenndri röð svo ekkert komist upp.
own-start-lesson = Forritið þitt velur reit til að byrja á.
own-carve-lesson = Það opnar vegginn milli tveggja nágranna sem engin leið tengir enn.
own-carve-at = Opna vegginn frá { $from } til { $to }.
own-move = Færa
own-move-lesson = Það fer á reit eða lítur á hann og breytir engum vegg.
own-move-at = Fer á { $to }. Enginn veggur breytist.
own-illegal = Ólöglegt
own-illegal-lesson = Skref sem brýtur reglu er merkt á tímalínunni. Farðu á það til að sjá hvers vegna.
own-illegal-at = Þetta skref er ólöglegt.
not-legal-because = Ólöglegt: { $why }
own-doing = Spila skref forritsins þíns.
braid-doing = Fléttun: botnlangar opnaðir svo lykkjur myndist.

## Lesson: eller

eller-character = Þarf aðeins eina röð í minni og gæti því haldið endalaust áfram.
eller-join-lesson = Tengdu suma granna úr ólíkum mengjum eftir röðinni. Í síðustu röð skaltu tengja þá alla.
eller-join-at = Reiturinn í { $from } tengdur við mengið hægra megin.
eller-part-at = Veggurinn hægra megin við reitinn í { $from } fær að standa.
eller-drop-lesson = Grafðu niður af handahófi, minnst einu sinni úr hverju mengi.
eller-drop-at = Grafið niður frá { $from }, svo mengið haldi áfram.
eller-hold-at = Veggurinn neðan við reitinn í { $from } fær að standa.
eller-next-row-lesson = Reitir sem tengjast að ofan halda sínu mengi. Hinir stofna ný.
eller-next-row-at = Farið niður í röðina sem hefst í { $from }.
eller-overall = Reitir tengdir eftir hverri röð og mengin færð niður í þá næstu.
eller-join-doing = Sumir grannar í röðinni tengdir.
eller-drop-doing = Hvert mengi fært niður í röðina fyrir neðan.
eller-next-row-doing = Farið niður í næstu röð.

## Lesson: growing tree

growing-character = Sé nýjasti reiturinn valinn virkar það eins og afturrakning, en slembival líkist Prim.
growing-start-lesson = Settu slembivalinn reit á listann.
growing-grow-lesson = Veldu { $which } reit listans. Grafðu að óheimsóttum granna af handahófi og settu hann líka á listann.
growing-grow-at = Vex frá { $from }.
growing-retire-lesson = Eigi hann engan óheimsóttan granna skaltu taka hann af listanum.
growing-retire-at = Ekkert getur vaxið frá { $to }, svo reiturinn fer af listanum.
growing-overall = Vex frá reitum á listanum og afskráir þá sem eiga enga leið áfram.
growing-grow-doing = Vex frá reit á listanum.
growing-retire-doing = Reitir sem eiga enga leið áfram eru afskráðir.
pick-mix = nýjasta eða slembivalinn
pick-newest = nýjasta
pick-oldest = elsta
pick-random = slembivalinn

## Lesson: hunt and kill

hunt-kill-character = Langar göngur gefa hlykkjótta ganga og fáa botnlanga, án nokkurs stafla.
hunt-kill-start-lesson = Veldu reit af handahófi og merktu hann heimsóttan.
hunt-kill-walk-lesson = Grafðu að óheimsóttum granna af handahófi þar til enginn er eftir.
hunt-kill-walk-at = Gengið áfram í { $to }, aldrei inn í heimsóttan reit.
hunt-kill-hunt-lesson = Skimaðu { $order } eftir fyrsta óheimsótta reitnum við hlið heimsótts reits. Tengdu þá og gakktu af stað á ný.
hunt-kill-hunt-at = Veitt { $order } og nýr reitur finnst í { $to }.
hunt-kill-visited-at = Veiðin fer fram hjá reitnum í { $to }, sem er þegar heimsóttur.
hunt-kill-remote-at = Veiðin fer fram hjá reitnum í { $to }, sem á engan heimsóttan granna.
hunt-kill-overall = Gengið og veitt á víxl.
hunt-kill-walk-doing = Gengið af handahófi inn í óheimsótta reiti.
hunt-kill-hunt-doing = Nýr reitur veiddur { $order }.
hunt-kill-limited-walk-lesson = Grafðu að óheimsóttum granna af handahófi, mest { $limit } skref.
hunt-kill-random-hunt-lesson = Veldu af handahófi óheimsóttan reit við hlið heimsótts reits. Tengdu þá og gakktu af stað á ný.
by-rows = röð fyrir röð
by-columns = dálk fyrir dálk
by-rings = hring fyrir hring
by-places = þvert á hringina
at-random = af handahófi

## Lesson: kruskal

kruskal-character = Vex alls staðar í einu og gefur jafna áferð með mörgum stuttum botnlöngum.
kruskal-join-lesson = Hver reitur er í fyrstu eigið mengi. Taktu vegg af handahófi. Skilji hann að tvö mengi skaltu opna hann og sameina þau.
kruskal-join-at = Veggurinn hjá { $to } skilur að tvö mengi, svo hann opnast og þau sameinast.
kruskal-keep-lesson = Séu báðar hliðar í sama mengi skaltu halda veggnum: op myndi búa til lykkju.
kruskal-keep-at = Báðar hliðar veggjarins hjá { $to } eru í sama mengi, svo hann stendur.
kruskal-overall = Veggir prófaðir af handahófi: hver þeirra sameinar tvö mengi eða fær að standa.
kruskal-join-doing = Tvö mengi sameinuð með því að opna vegginn á milli.
kruskal-keep-doing = Veggjum haldið þar sem hliðarnar eru þegar tengdar.

## Lesson: prim

prim-character = Breiðist út frá byrjun, með mörgum stuttum botnlöngum og beinum leiðum.
prim-start-lesson = Veldu reit af handahófi. Grannar hans mynda jaðarinn.
prim-grow-lesson = Tengdu slembivalinn jaðarreit við heimsóttan granna af handahófi. Aðrir grannar hans bætast í jaðarinn.
prim-grow-at = Reiturinn í { $to } valinn úr jaðrinum og tengdur völundarhúsinu.
prim-overall = Völundarhúsið vex inn í slembivalda reiti í jaðrinum.

## Lesson: recursive division

division-character = Reisir veggi í stað þess að grafa, sem gefur langa, beina veggi og kassa.
division-across-lesson = Byrjaðu án veggja. Skiptu háu hólfi með vegg sem hefur eitt op.
division-across-at = Veggur liggur nú þvert yfir hólfið sem hefur horn í { $from }.
division-down-lesson = Skiptu breiðu hólfi lóðrétt. Haltu áfram þar til öll eru einn reitur á þykkt.
division-down-at = Veggur liggur nú niður eftir hólfinu sem hefur horn í { $from }.
division-overall = Hólfum skipt, þvert og niður, með veggjum sem hafa eitt op.
division-across-doing = Veggur reistur þvert yfir hólf.
division-down-doing = Veggur reistur niður eftir hólfi.

## Lesson: sidewinder

sidewinder-character = Einn langur gangur efst og enginn botnlangi á leiðinni upp.
sidewinder-run-lesson = Kastaðu peningi í hverjum reit. Komi framhliðin upp, og alltaf í efstu röð, skaltu grafa í austur.
sidewinder-run-at = Runan heldur áfram í austur að { $to }.
sidewinder-close-lesson = Komi bakhliðin upp, eða við brúnina, skaltu grafa í norður frá slembivöldum reit rununnar.
sidewinder-close-at = Runan endar og opnast í norður frá { $from }.
sidewinder-overall = Runur grafnar í austur og hverri lokið með opi í norður.
sidewinder-run-doing = Runa grafin í austur.
sidewinder-close-doing = Rununni lokið með opi í norður.

## Lesson: wilson

wilson-character = Öll möguleg völundarhús eru jafnlíkleg. Fer hægt af stað en er fljótt að ljúka.
wilson-start-lesson = Gerðu einn slembivalinn reit að völundarhúsinu.
wilson-start-at = Völundarhúsið byrjar sem stakur reitur í { $to }.
wilson-wander-lesson = Ráfaðu af handahófi frá óheimsóttum reit og mundu slóðina.
wilson-wander-at = Ráfað um reitinn í { $to } í leit að völundarhúsinu.
wilson-erase-lesson = Þegar slóðin rekst á sjálfa sig skaltu eyða lykkjunni.
wilson-erase-at = Slóðin rakst á sjálfa sig í { $to }, svo lykkjunni er eytt.
wilson-carve-lesson = Þegar slóðin nær völundarhúsinu skaltu grafa hana alla.
wilson-carve-at = Slóðin hefur náð völundarhúsinu. Hún er grafin til baka um reitinn í { $to }.
wilson-overall = Ráfað, lykkjum eytt og hver slóð grafin sem nær völundarhúsinu.
wilson-wander-doing = Ráfað í leit að völundarhúsinu.
wilson-erase-doing = Lykkju eytt úr slóðinni.
wilson-carve-doing = Slóðin sem náði völundarhúsinu er grafin.

## Lesson: dungeons

rooms-place-lesson = Prófaðu herbergi af handahófskenndri stærð hér og þar. Hafnaðu þeim sem skarast við önnur.
rooms-place-at = Herbergi kemst fyrir í { $from }.
rooms-reject-at = Herbergið sem prófað var í { $from } skarast við annað.
corridors-dig-lesson = Fylltu allt rýmið kringum herbergin með völundarhúsi sem reikniritið { $algorithm } grefur.
corridors-dig-at = Gangakerfið nær að { $to }.
corridors-seek-at = Leitað að stað til að grafa í { $to }.
doors-open-lesson = Opnaðu hvert herbergi á slembivöldum stað á brún þess og tengdu svo það sem enn er einangrað.
doors-open-at = Herbergi er opnað í { $to }.
doors-connect-at = Dyraop í { $to } tengir hluta sem var einangraður.
doors-loop-at = Aukadyraop í { $to } myndar lykkju.
dead-ends-fill-lesson = Fylltu gólf sem hefur veggi á þrjá vegu, frá endunum og inn.
dead-ends-fill-at = Botnlanginn í { $to } er fylltur.
dead-ends-pave-at = Herbergið í { $from } fær gólf.
walls-clear-lesson = Fjarlægðu hvern vegg sem hefur ekkert gólf meðal granna sinna átta.
walls-clear-at = Óþarfir veggir fjarlægðir eftir röðinni frá { $from }.
actors-player-lesson = Settu leikmanninn niður, læstar dyr langt í burtu og lykilinn þar sem leiðin verður lengst.
actors-player-at = Leikmaðurinn byrjar í { $to }.
actors-exit-at = Læstu dyrnar eru í { $to }.
actors-key-at = Lykillinn liggur í { $to }.
rooms-place-doing = Herbergi prófuð af handahófi og þeim hafnað sem skarast.
corridors-dig-doing = Gangakerfi grafið kringum herbergin.
doors-open-doing = Dyr opnaðar milli herbergja og ganga.
dead-ends-fill-doing = Botnlangar fylltir, frá endunum og inn.
walls-clear-doing = Veggir sem ekkert gólf snertir eru fjarlægðir.
actors-player-doing = Leikmunum raðað: leikmanninum, læstu dyrunum og lyklinum.
doors-loops-lesson = Opnaðu hvert herbergi, tengdu það sem enn er einangrað og bættu við aukadyraopum fyrir lykkjur.
dead-ends-some-lesson = Fylltu gólf sem hefur veggi á þrjá vegu, frá endunum og inn, nema þann hluta sem á að halda.
dead-ends-none-lesson = Öllum botnlöngum er haldið, svo herbergin fá aðeins gólf.
dead-ends-pave-doing = Gólf lögð í herbergin áður en botnlangarnir eru fylltir.

## Lesson: adventures

straighten-lesson = Settu leið með mest einni beygju í stað hvers óþarfa króks.
straighten-at = Gangur er réttur frá { $from } að { $to }.
straighten-doing = Rétt úr krókunum sem völundarhúsið skildi eftir.
ways-lesson = Grafðu frá brúninni inn í herbergi 1 og aftur út eins langt frá og hægt er.
ways-stairs-lesson = Komdu inn um innganginn eða stigann. Haltu niður úr fjarlægasta herberginu eða grafðu út úr neðsta borðinu.
ways-entrance-at = Inngangurinn er grafinn og opnast í { $to }.
ways-out-at = Útgangurinn er grafinn allt að { $to }.
ways-up-at = Stiginn að ofan endar í { $to }.
ways-down-at = Stigi liggur niður frá { $to }, í fjarlægasta herberginu.
ways-doing = Leiðin inn og leiðin áfram búnar til.
loops-lesson = Tengdu staði sem eru nálægir á kortinu en langt er að ganga á milli, þó aldrei fram hjá dyrum sem verður læst.
loops-at = Ný leið frá { $from } myndar lykkju.
loops-doing = Lykkjur grafnar svo velja megi um leiðir.
widen-lesson = Breikkaðu hvern gang í fulla breidd. Dyraop verða áfram einn reitur á breidd.
widen-at = Gangar breikkaðir eftir röðinni frá { $from }.
widen-doing = Gangarnir breikkaðir.
shapes-lesson = Gerðu sum herbergi kringlótt, skerðu hornin af öðrum og settu tvær súlnaraðir í enn önnur.
shapes-round-at = Herbergið í { $from } verður hringlaga.
shapes-cross-at = Herbergið í { $from } verður krosslaga.
shapes-pillars-at = Herbergið í { $from } verður að súlnasal.
shapes-doing = Herbergi mótuð í hringi, krossa og súlnasali.
caves-lesson = Sverfðu sum herbergi í óreglulega hvelfingu sem nær þó að hverju dyraopi.
caves-at = Herbergið í { $from } verður að helli.
caves-doing = Herbergi sorfin í hella.
gates-lesson = Hafðu sum dyraop sem opin bogahlið og lokaðu öðrum með felligrind.
gates-arch-at = Dyraopið í { $to } er opið bogahlið.
gates-door-at = Hurð er sett í { $to }.
gates-portcullis-at = Dyraopið í { $to } fær felligrind.
gates-doing = Hurðir, bogahlið og felligrindur settar upp.
secrets-lesson = Feldu dyr sem enginn þarf að finna. Gangur er falinn í báða enda.
secrets-at = Dyrnar í { $to } eru leynidyr.
secrets-doing = Leynidyr faldar.
locks-lesson = Læstu dyrum sem eru eina leiðin að einhverju og settu hvern lykil einhvers staðar á undan dyrunum.
locks-lock-at = Dyrnar í { $to } eru læstar.
locks-key-at = Lykillinn að þeim lás liggur í { $to }.
locks-doing = Dyrum læst og lyklum komið fyrir.
actors-adventure-lesson = Settu leikmanninn við innganginn. Læstu útganginum og hafðu lykilinn utan leiðarinnar þangað.
actors-first-level-lesson = Settu leikmanninn við innganginn.
actors-last-level-lesson = Læstu útganginum og hafðu lykilinn utan leiðarinnar þangað.
stock-lesson = Númeraðu herbergin frá innganginum. Gefðu hverju heiti og lýsingu sem hæfir formi þess, dýpt og dyrum.
stock-at = Herbergið í { $from } er innréttað.
stock-doing = Herbergin innréttuð.
axis-lesson = Leggðu herbergi í röð: inngang, stóran sal og lokaherbergi, öll með miðju á sömu línu.
axis-at = Herbergi er lagt á ásinn, allt að { $to }.
axis-doing = Herbergi lögð eftir ásnum.
wings-lesson = Settu nýtt herbergi fyrir miðjar dyr á eldra. Byggðu spegilmynd þess handan ássins ef rúm er.
wings-at = Herbergi bætist við álmu, allt að { $to }.
wings-doing = Álmurnar byggðar.
drift-lesson = Grafðu ein breið göng beint gegnum bergið, með teinum og stórum sal á leiðinni.
drift-at = Aðalgöngin ná að { $to }.
drift-doing = Aðalgöngin grafin.
galleries-lesson = Grafðu þröng hliðargöng út frá aðalgöngunum og hvert frá öðru, með vinnslurými við enda hverra.
galleries-at = Hliðargöng og rými þeirra ná að { $to }.
galleries-doing = Hliðargöng grafin.
caverns-lesson = Láttu hvern helli vaxa út frá miðju. Af tveimur reitum við jaðarinn skaltu taka þann sem er umluktari.
caverns-at = Hellirinn vex í { $to }.
caverns-doing = Hellar vaxa og rangalar hlykkjast á milli þeirra.
passages-lesson = Farðu að hverjum nýjum helli um mýksta bergið svo að rangalinn sveigi fram hjá því harða.
passages-at = Rangali hlykkjast frá { $from } að { $to }.
water-lesson = Fylltu hluta stærsta hellisins af vatni, láttu læk renna frá því og flæða í fáeina aðra.
water-at = Vatn safnast frá { $from } að { $to }.
water-doing = Vatninu hleypt inn.
short-cut-lesson = Tengdu ysta enda álmu við upphafið, bak við felligrind sem aðeins má lyfta innan frá.
short-cut-at = Stytt leið er grafin frá { $from } að { $to }.
short-cut-doing = Grafin stytt leið sem opnast síðar.
plan-ways-lesson = Komdu inn við annan endann, um innganginn eða stigann, og haltu áfram frá hinum.
plan-loops-lesson = Tengdu nálæg herbergi svo velja megi um leiðir, þó aldrei þannig að leiðin að lyklinum styttist.
plan-gates-lesson = Settu hurðir, bogahlið og felligrindur þar sem gangar mæta herbergjum.

## Inside the algorithm

pseudocode = Sauðakóði
no-machine = Veldu leysi til að sjá hann að verki hér.
machine-at-rest = Ýttu á Spila eða Fyrra skref til að sjá það að verki.
no-store = Það notar hvorki stafla, biðröð né mengi.
store-heading = { $title }: { $count }
store-stack = Stafli, efsti fyrst
store-chambers = Stafli, efsti fyrst, með horni og stærð
store-queue = Biðröð, næsti fyrst
store-heap = Hrúga, næsti fyrst
store-list = Listi, aftasti fyrst
store-frontier = Jaðar, óraðaður
store-sets = Mengi, stærsta fyrst
store-row-sets = Mengi, í þessari röð eða flutt niður
store-run = Runa, nýjasti fyrst
store-path = Slóð, fremsti fyrst
store-dead-ends = Óprófaðir botnlangar
short-place = ({ $row }, { $column })
and-more = og { $count } í viðbót
cell-count = { $count } { NUMBER($count) ->
        [one] reitur
       *[other] reitir
    }
by-cost = g { $g }
by-estimate = h { $h }
by-sum = { $g } + { $h } = { $f }
steps = Skref
passages-open = Opnir gangar
passages-needed = Gangar sem þarf
backtracks = Skref til baka
steps-in-vain = Skref án graftar
cells-retired = Afskráðir reitir
walls-kept = Veggjum haldið
cells-passed-over = Reitum sleppt
dead-ends-to-open = Botnlangar að opna
cells-visited = Heimsóttir reitir
most-waiting = Flestir í bið
cost-found = Fundinn kostnaður
no-way-found = Engin ein leið
least-cost = Minnsti kostnaður

## Time, memory and bias

hunt-kill-costs = Fyrir n reiti tekur skimun kennslubókarinnar allt að n² skref, eða um n ef hver skimun heldur áfram þar sem hægt er, og minnið er aðeins einn biti á reit. Það hneigist að löngum, hlykkjóttum göngum og um tíundi hver reitur er botnlangi.
hunt-kill-limited-costs = Fyrir n reiti tekur skimun kennslubókarinnar allt að n² skref, eða um n ef hver skimun heldur áfram þar sem hægt er, og minnið er aðeins einn biti á reit. Því styttri sem göngurnar eru, því fleiri verða botnlangarnir og því betur sést röð veiðanna í völundarhúsinu.
backtracker-costs = Það tekur mest 2n skref fyrir n reiti og staflinn getur vaxið þar til hann geymir þá nær alla. Það hneigist að lengstu leiðunum af öllum og um tíundi hver reitur er botnlangi.
prim-costs = Þetta einfaldaða Prim hefur engar vigtir: það tekur n skref fyrir n reiti og geymir aðeins jaðarinn, sem er álíka langur og brún þess sem búið er að grafa. Það hneigist að leiðum sem geisla út frá byrjun og rúmur þriðjungur reitanna er botnlangar.
kruskal-costs = Það prófar hvern vegg mest einu sinni, á nær föstum tíma með union-find, og geymir mengi fyrir hvern reit og lista yfir alla veggi. Það hneigist að stuttum botnlöngum, þremur reitum af tíu, en engri sérstakri átt.
wilson-costs = Á ferningi með n reitum tekur það um n log n skref, flest á fyrstu slóðunum, og það man eina slóð. Það hefur enga slagsíðu: öll fullkomin völundarhús eru jafnlíkleg.
aldous-costs = Á ferningi með n reitum tekur það um n log² n skref, flest í leit að síðustu reitunum, og minnið er aðeins einn biti á reit. Það hefur enga slagsíðu: öll fullkomin völundarhús eru jafnlíkleg.
growing-costs = Það tekur mest 2n skref fyrir n reiti og listinn getur vaxið þar til hann geymir þá nær alla. Slagsíðan ræðst af valinu: sá nýjasti gefur langa ganga, sá elsti beina geisla og slembival stutta botnlanga.
eller-costs = Það tekur um 2n skref fyrir n reiti og man aðeins mengi einnar raðar. Það hefur væga slagsíðu eftir röðunum og síðasta röðin er nánast einn gangur.
sidewinder-costs = Það tekur n skref fyrir n reiti og man aðeins hvar runan hófst. Slagsíðan er mikil: efsta röðin er einn gangur og engin leið þangað snýr nokkurn tíma aftur niður.
binary-costs = Það tekur n skref fyrir n reiti og man alls ekkert. Slagsíðan er sú mesta af öllum: efsta röðin og vinstri hliðin eru gangar og úr hverjum reit má komast í hornið þar sem þeir mætast með því að fara aðeins í norður og vestur.
division-costs = Það reisir færri en n veggi fyrir n reiti og dýpt hólfastaflans helst um log n. Það hneigist að löngum, beinum veggjum, hverjum með einu opi sem allar leiðir yfir hann verða að fara um.
reveal-costs = Skipulagningin tekur tíma og minni í hlutfalli við fjölda reita. Lausnin er þvinguð gegnum myndina og afgangurinn látinn hlykkjast eins.
braid-costs = Það tekur eitt skref fyrir hvern botnlanga sem það opnar og heldur lista yfir þá alla. Það kýs helst að tengja tvo botnlanga, sem fjarlægir báða með einu opi.
breadth-costs = Leitin tekur mest n skref fyrir n reiti og man hvaðan komið var í hvern þeirra. Hún hneigist ekki í neina átt og heimsækir því alla reiti sem eru nær en markið.
depth-costs = Leitin tekur mest n skref fyrir n reiti og man hvaðan komið var í hvern þeirra. Hún kýs þann granna sem fór síðast á staflann, svo heppni ræður því hvort hún er fljótasta leitin eða sú hægasta.
dijkstra-costs = Með hrúgu tekur leitin mest n log n tíma fyrir n reiti og man kostnað hvers þeirra. Hún hneigist ekki í neina átt og heimsækir því alla reiti sem ódýrara er að ná til en marksins.
greedy-costs = Með hrúgu tekur leitin mest n log n tíma fyrir n reiti og man hvaðan komið var í hvern þeirra. Hún sækir í átt að markinu, jafnvel inn í botnlanga eða gegnum leðju.
a-star-costs = Með hrúgu tekur leitin mest n log n tíma fyrir n reiti og man kostnað hvers þeirra. Hún sækir í átt að markinu eins og h leyfir, sem er oft ekki mikið í fullkomnu völundarhúsi.
follower-costs = Hann gengur hvern gang mest tvisvar, einu sinni í hvora átt, og þarf aðeins að muna fyrsta skrefið. Hann sækir til vinstri og fer inn í alla botnlanga þeim megin við lausnina.
filling-costs = Aðferðin skoðar alla n reitina til að finna botnlangana og fyllir svo hvern reit mest einu sinni, úr biðröð. Hún hefur enga slagsíðu og tekur jafnlangan tíma hvar sem markið er.

## Pseudocode

code-else = annars:
code-while-unvisited = meðan einhver reitur er óheimsóttur:
code-start-at-random = núverandi ← slembivalinn reitur
code-tunnel = þar sem undirgöng passa, fara þau stundum
code-if-current-has-ways = ef núverandi á óheimsótta granna:
code-if-walk-may-go-on = ef núverandi á óheimsótta granna og gangan er styttri en { $limit }:
code-walk-on = grafa að einum af handahófi; núverandi ← hann
code-scan = fyrir hvern reit, { $order }:
code-pass-visited = ef hann er heimsóttur, halda áfram
code-pass-remote = ef enginn granni er heimsóttur, halda áfram
code-hunt-at-random = slembivelja óheimsóttan reit við hlið heimsótts
code-link-and-go-on = tengja hann við heimsóttan granna; núverandi ← hann; ljúka veiðinni
code-push-at-random = setja slembivalinn reit á staflann
code-if-top-has-ways = ef sá efsti á óheimsótta granna:
code-carve-and-push = grafa að einum af handahófi og setja á staflann
code-pop = taka þann efsta af staflanum
code-pick-any-neighbour = næsti ← slembivalinn granni núverandi reits
code-if-neighbour-is-new = ef næsti er óheimsóttur:
code-carve-to-it = grafa að næsta; núverandi ← næsti
code-move-to-it = núverandi ← næsti
code-for-each-but-first = fyrir hvern reit nema þann fyrsta, röð fyrir röð:
code-pick-north-or-west = velja norður eða vestur, af því sem býðst
code-if-north = ef norður var valið:
code-carve-north = grafa í norður
code-carve-west = grafa í vestur
code-for-each-row = fyrir hverja röð:
code-for-each-pair = fyrir hverja tvo samliggjandi reiti:
code-if-apart-and-heads = ef mengin eru ólík, og peningur sýnir framhlið eða röðin er sú síðasta:
code-open-and-merge = opna vegginn og sameina mengin
code-else-keep-wall = annars halda veggnum
code-for-each-in-row = fyrir hvern reit, nema í síðustu röð:
code-if-heads-or-last-chance = ef peningur sýnir framhlið eða þetta er síðasta færi mengisins:
code-carve-down = grafa niður; reiturinn fyrir neðan fer í mengið
code-else-keep-floor = annars halda veggnum fyrir neðan
code-new-sets = gefa öðrum reitum fyrir neðan nýtt mengi hverjum
code-list-at-random = setja slembivalinn reit á listann
code-pick-listed = velja { $which } reit listans
code-if-it-has-ways = ef hann á óheimsótta granna:
code-carve-and-list = grafa að einum af handahófi og setja á listann
code-unlist = taka hann af listanum
code-own-sets = setja hvern reit í eigið mengi
code-while-many-sets = meðan mengin eru fleiri en eitt:
code-take-wall = taka óprófaðan vegg af handahófi
code-if-apart = ef hliðar hans eru í ólíkum mengjum:
code-first-frontier = heimsækja slembivalinn reit; jaðar ← grannar hans
code-while-frontier = meðan jaðarinn er ekki tómur:
code-take-from-frontier = taka úr honum reit af handahófi
code-link-to-visited = tengja hann við slembivalinn heimsóttan granna
code-widen-frontier = bæta nýjum grönnum hans í jaðarinn
code-push-whole-grid = setja allt netið á staflann, án innveggja
code-while-stack = meðan staflinn er ekki tómur:
code-pop-chamber = taka hólf af staflanum
code-if-tall = ef það er hátt, eða ferningur og peningur sýnir framhlið:
code-wall-across = reisa vegg þvert yfir það, með einu opi
code-wall-down = reisa vegg niður eftir því, með einu opi
code-push-halves = setja á staflann hvern hluta sem er þykkari en einn reitur
code-for-each-cell = fyrir hvern reit, röð fyrir röð:
code-add-to-run = bæta honum í rununa
code-if-run-goes-on = ef hann er ekki við brún, og er í efstu röð eða peningur sýnir framhlið:
code-carve-east = grafa í austur
code-close-run = grafa í norður frá slembivöldum reit rununnar, nema í efstu röð
code-empty-run = tæma rununa
code-maze-is-one-cell = völundarhús ← einn slembivalinn reitur
code-begin-path = slóð ← fyrsti óheimsótti reiturinn
code-until-maze = þar til slóðin nær völundarhúsinu:
code-extend-path = lengja hana að slembivöldum granna
code-erase-loop = ef hún rekst á sjálfa sig, eyða lykkjunni
code-carve-path = grafa slóðina inn í völundarhúsið
code-wind-picture = áætla eina leið um alla reiti myndarinnar
code-wind-the-rest = áætla hliðarganga sem hlykkjast eins
code-for-each-planned = fyrir hvern áætlaðan gang, í slembiröð:
code-open-it = opna hann
code-list-dead-ends = skrá botnlangana
code-until-braided = þar til { $braid }% þeirra eru horfin:
code-take-dead-end = slembivelja einn sem enn er botnlangi
code-open-dead-end = opna vegg á honum, helst yfir í annan
code-start-waits = í bið ← byrjunin
code-while-waiting = meðan einhver reitur bíður:
code-take-nearest = núverandi ← sá fremsti í biðröðinni
code-take-newest = núverandi ← sá efsti á staflanum
code-take-cheapest = núverandi ← sá með lægsta g
code-take-closest = núverandi ← sá með lægsta h
code-take-likeliest = núverandi ← sá með lægsta f
code-if-finish = ef hann er markið, rekja til baka og hætta
code-for-each-unseen = fyrir hvern áður óséðan granna:
code-for-each-unsearched = fyrir hvern granna sem ekki er búið að leita í:
code-for-each-neighbour = fyrir hvern granna:
code-new-cost = nýtt ← g(núverandi) + kostnaður hans
code-if-cheaper = ef hann er óséður eða nýtt < g hans:
code-note-parent = skrá að komið var frá núverandi
code-queue-it = setja hann í biðröðina, skrefi utar
code-push-it = setja hann á staflann
code-wait-by-estimate = láta hann bíða, raðað eftir h
code-wait-by-cost = láta hann bíða, með g ← nýtt
code-wait-by-sum = láta hann bíða, með g ← nýtt og f ← g + h
code-hand-on-wall = standa í byrjun, með vinstri hönd á veggnum
code-until-finish = þar til komið er í mark:
code-turn-leftmost = snúa að fyrstu opnu leið: vinstri, áfram, hægri, til baka
code-if-first-move = ef það var allra fyrsta skrefið, gefast upp
code-step-that-way = taka skref
code-queue-dead-ends = setja alla botnlanga nema byrjun og mark í biðröð
code-fill-first = fylla þann fremsta í biðröðinni
code-queue-new-dead-end = ef þá myndast nýr botnlangi, setja hann í biðröðina
code-rest-is-the-way = það sem er ófyllt er leiðin

## Lesson: solvers

filling-fill-lesson = Fylltu alla botnlanga nema byrjun og mark, og hvern nýjan sem þá myndast.
filling-fill-at = Botnlanginn í { $to } er fylltur.
search-nearest-lesson = Taktu þann reit í bið sem er fæst skref frá byrjun og settu nýja granna hans í biðröðina. Hver reitur sýnir skrefafjölda sinn.
search-nearest-at = Leitað í { $to }. Allir reitir nær byrjun eru búnir.
search-newest-lesson = Taktu reitinn sem fannst síðast og settu granna hans á staflann. Þannig er einum gangi fylgt á enda og svo farið aftur að síðustu gatnamótum. Hver reitur sýnir dýpt sína.
search-newest-at = Leitað í { $to }, nýjasta reitnum á staflanum.
search-newest-doing = Leitað eftir einum gangi, eins djúpt og hann nær.
search-cheapest-lesson = Taktu þann reit í bið sem ódýrast er að ná til og reiknaðu hvað hver granni kostar um hann. Hver reitur sýnir kostnaðinn hingað til, g.
search-cheapest-at = Leitað í { $to }. Allir reitir sem ódýrara er að ná til eru búnir.
search-cheapest-doing = Leitað út frá byrjun, ódýrustu reitirnir fyrst.
search-closest-lesson = Taktu þann reit í bið sem virðist næstur markinu, sama hvað kostaði að komast þangað. Hver reitur sýnir h, skrefin sem eftir væru án veggja.
search-closest-at = Leitað í { $to }, þeim reit í bið sem virðist næstur markinu.
search-closest-doing = Leitað fyrst í reitunum sem virðast næstir markinu.
search-arrive-lesson = Hættu þegar markið er tekið. Hver reitur man hvaðan komið var í hann, svo rektu örvarnar aftur að byrjun.
search-arrive-at = Leitinni lýkur í { $to }, markinu, og leiðin er rakin til baka.
search-arrive-doing = Leitinni lýkur í markinu og leiðin er rakin aftur að byrjun.
breadth-idea = Leitin breiðist út eins og gára, skref fyrir skref, og finnur því leið með fæstum skrefum. Hún er blind á leðju.
depth-idea = Svona kannar maður með bandhnykil í hendi. Leið finnst alltaf, en þar sem eru lykkjur getur hún orðið mjög löng.
dijkstra-idea = Þetta er breiddarleit eftir kostnaði í stað skrefa: gáran hægir á sér í leðju. Án leðju eru þær eins.
greedy-idea = Leitin stefnir beint á markið og heimsækir því oft fáa reiti. Veggir og leðja villa um fyrir henni og leiðin er ekki endilega sú besta.
a-star-idea = Sameinar stefnufestu gráðugrar leitar og vandvirkni Dijkstra. Þar sem h ofmetur aldrei er leiðin sem finnst samt sú ódýrasta.
follower-idea = Þarf hvorki kort né minni og virkar því innan úr völundarhúsi. Í fullkomnu völundarhúsi hanga allir veggir saman, svo aðferðin getur ekki brugðist.
filling-idea = Þarf allt kortið og leitar aldrei að markinu. Í fullkomnu völundarhúsi verður lausnin ein eftir, en lykkjur haldast líka.
search-likeliest-lesson = Taktu þann reit í bið sem hefur lægsta f = g + h. Hér er g kostnaðurinn hingað til og h skrefin sem eftir væru án veggja. Hver reitur sýnir f, með g + h fyrir ofan ef pláss leyfir.
search-likeliest-at = Leitað í { $to }. Enginn reitur í bið hefur lægra f.
follower-follow-lesson = Haltu vinstri hendi á veggnum. Þar sem eru lykkjur er hægt að missa af markinu.
follower-follow-at = Vinstri veggnum fylgt um reitinn í { $to }.
follower-lost-at = Villtur og kominn aftur í byrjun: þessi veggur snertir aldrei markið.
filling-fill-doing = Botnlangar fylltir, frá endunum og inn.
search-nearest-doing = Leitað út frá byrjun, næstu reitirnir fyrst.
search-likeliest-doing = Leitað fyrst í vænlegustu reitunum.
follower-follow-doing = Vinstri veggnum fylgt.

## The page

download-game-kit = Sækja spilapakka
about-kit = Zip-skrá með PDF-skjalinu, lýsingunum og myndum, bardagakorti og Universal VTT-skrá hvers borðs
download-foundry = Sækja Foundry-einingu
plan-by-theme = Eftir þema
own-tables = Bættu við eigin töflum
about-tables = Skrifaðu fyrirsögn og eina færslu í hverja línu undir henni. Færslur undir Foes, People, Dangers, Treasure, Details eða Encounters fara fyrstar í lýsingarnar. Aðrar töflur, svo sem Sögusagnir, prentast með fyrsta borðinu.
at-the-table = Við spilaborðið
run-at-the-table = Stýra við spilaborðið
stop-running = Hætta að stýra
open-players-window = Opna glugga leikmanna
about-players-window = Dragðu gluggann á annan skjá og tvísmelltu til að fylla skjáinn. Hann sýnir aðeins það sem þú afhjúpar. Hópurinn fylgir þegar skipt er um borð.
hide-this-level = Fela borðið aftur
how-to-reveal = Smelltu á herbergi, gang eða leynidyr til að sýna leikmönnum, og aftur til að fela. Þeir sjá ekki það sem er dökkt.
how-to-move-party = Smelltu þar sem hópurinn fer eða notaðu örvalyklana. Leikmenn sjá staðinn og stigar flytja þá á næsta borð.
how-to-read-notes = Smelltu á herbergi til að lesa lýsingu þess. Leikmennirnir sjá ekkert af því.
players-window = Kort leikmanna
players-waiting = Kortið birtist hér þegar stjórnandinn ýtir á Stýra við spilaborðið í sama vafra.
players-picture = Það sem hópurinn hefur séð af dýflissunni
about-players-view = Myndir, PDF-skjöl, VTT-skrár og Tiled-kort sýna nú hvorki númer, lykla, leynidyr, lýsingar né fræ. Tengillinn, JSON, texti, Markdown og Foundry-einingin eru áfram ætluð stjórnandanum, svo haltu þeim fyrir þig.
statistics-of-both-mazes = Tölfræði beggja völundarhúsa
about-walks = Göngurnar hingað til, eftir skrefafjölda
statistics = Tölfræði
start-and-finish = Byrjun og mark
edit-walls = Breyta veggjum
open-a-maze = Opna völundarhús…
your-own-algorithm = Þitt eigið reiknirit
about-own-algorithm = Láttu forritið þitt prenta stærð netsins og svo eina línu fyrir hvert skref. Reitur er röð × breidd + dálkur, talið frá 0.
open-a-trace = Opna skrefaskrá…
steps-legal = Öll skrefin eru lögleg.
steps-illegal = Ólögleg skref: { $count }. Það fyrsta er skref { $first }.
what-opens = Dragðu, límdu eða skrifaðu völundarhús hér: texta eða mynd
take-a-photo = Taka mynd
maze-box = Völundarhús sem texti
solve-typed = Leysa texta
typed-maze = Innslegið völundarhús
type-a-maze-first = Skrifaðu eða límdu fyrst völundarhús í textasvæðið, eina línu fyrir hverja röð.
wall-character = Veggtákn
wall-character-field = stillingunni „Veggtákn“ á flipanum „Leysa“
wall-is-one-character = Sláðu inn eitt tákn, t.d. # eða 1.
swap-wall-and-floor = Víxla vegg og gólfi
show-the-picture = Sýna myndina
show-walls-read = Lesnir veggir
correct-the-reading = Á myndinni
review-tools =
    .ends = Byrjun og mark
    .crop = Skera til
    .add-wall = Bæta við vegg
    .remove-wall = Eyða vegg
reset-reading = Endurstilla
close-picture = Loka myndinni
picture-is-not-kept = Tengill getur ekki geymt mynd, svo sæktu PNG-skrána til að eiga lausnina.
picture-of-review = Myndin þín af völundarhúsi, með veggjunum og leiðinni sem fundust á henni
review-key = Blátt sýnir veggina.
picture-solved = Leyst: rauða línan er leiðin. Pikkaðu til að velja aðra enda.
no-way-in-review = Engin leið fannst milli þessara enda. Leiðréttu lesturinn eða veldu aðra.
picture-solved-in-doubt = Athugaðu rauðu línuna: hún gæti farið gegnum daufan eða rofinn vegg.
tap-the-start = Pikkaðu á byrjunina og svo á markið.
tap-the-finish = Pikkaðu nú á markið.
picture-unread = Ekki tókst að lesa myndina eins og hún er. Skerðu hana til, víxlaðu vegg og gólfi eða færðu þröskuldinn.
how-to-crop = Dragðu ramma utan um völundarhúsið.
how-to-add-wall = Teiknaðu þvert yfir gat til að loka því.
how-to-remove-wall = Teiknaðu yfir klessu eða línu til að fjarlægja hana.
no-way-to-draw = Enn er engin leið fundin til að teikna. Pikkaðu á byrjunina og markið eða leiðréttu lesturinn.
print-the-png = Til að prenta lausnina skaltu sækja PNG-skrána og prenta hana.
places-and-moves = Athuga færslulista
about-moves = Staður er dálkur og röð, talið frá 0, t.d. 3,4. Færslur eru N, E, S og W (norður, austur, suður og vestur) eða U, R, D og L (upp, hægri, niður og vinstri). Myndin sýnir hve langt þær ná.
about-places = Staður er dálkur og röð, talið frá 0, t.d. 3,4. Færslur er aðeins hægt að athuga í ferningsvölundarhúsi.
one-shape-legend = Mynd
your-maze = Þitt völundarhús
how-to-edit-walls = Smelltu eða pikkaðu á vegg til að opna hann eða loka honum. Með mús geturðu dregið yfir nokkra.
how-to-move-ends = Dragðu merkin á hvaða reiti sem er.
ends-and-solvers = Leysar, endar og tölfræði
how-to-move-by-touch = Dragðu leiðina með fingrinum.
legend = Skýringar
cancel = Hætta við
restart = Frá byrjun
restart-tip = Frá byrjun (Home)
step-back = Fyrra skref
step-back-tip = Fyrra skref (←)
play-tip = Spila eða gera hlé (bilslá)
one-step = Skref
step-tip = Skref (→)
next-phase = Næsti áfangi
next-phase-tip = Næsti áfangi (P)
finish-run = Ljúka
finish-tip = Ljúka (End)
timeline = Tímalína
speed = Hraði
zoom-out = Minnka
zoom-out-tip = Minnka (−)
zoom-in = Stækka
zoom-in-tip = Stækka (+)
fit-to-window = Laga að glugga
fit-tip = Laga að glugga (0)
previous-pages = Fyrri síður
next-pages = Næstu síður
page-number = Síða
perfect-maze = Útkoman er fullkomið völundarhús:
perfect-maze-means = nákvæmlega ein leið tengir hverja tvo reiti, engar lykkjur eru og ekkert er lokað af. Hvaða tveir reitir sem er duga því sem byrjun og mark.
braided-maze = Fléttun bætir við lykkjum, svo þetta er ekki lengur fullkomið völundarhús. Lausnin er stysta leið, eða sú ódýrasta ef leðja er með.
undo = Afturkalla
undo-tip = Afturkalla (Ctrl+Z)
redo = Endurgera
redo-tip = Endurgera (Ctrl+Shift+Z)
copy-link = Afrita tengil
download-png = Sækja PNG
play-this-maze = Leika í völundarhúsinu
play-this-dungeon = Leika í dýflissunni
inside-the-algorithm = Inni í reikniritinu
rooms-and-corridors = Herbergi og gangar
paint-by-hand = Mála fríhendis
fill-outline = Fylla útlínur
threshold = Þröskuldur
pick-parts = Velja hluta myndarinnar
how-to-pick-parts = Bláu hlutarnir mynda formið. Pikkaðu á hluta til að bæta honum við eða fjarlægja hann.
start-from-one-cell = Byrja á einum reit
remove-shape = Fjarlægja form
take-back = Taka til baka
shape-stays-legible = Form er aldrei haft svo lítið að það þekkist ekki, svo þrautin getur orðið erfiðari en þú baðst um.
style = Útlit
reopen-file = Opna verkefni eða sótta skrá…
files-and-printing = Skrár og prentun
download-svg = Sækja SVG
download-pdf = Sækja PDF
download-txt = Texti til niðurhals
download-moves = Sækja færslur
download-bits = Veggbitar til niðurhals
download-maz = Sækja MAZ
download-num = Sækja NUM
download-json = Sækja JSON
download-trace = Rakning til niðurhals
download-tiled-map = Sækja Tiled-kort
download-universal-vtt = Sækja Universal VTT
download-markdown-notes = Sækja lýsingar sem Markdown
tiled-map = Tiled-kort
download-stl = Sækja STL
download-cutting-svg = Sækja SVG fyrir skurð
workshop = SVG, þrívíddarprentun og skurður
copy-moment = Afrita tengil á þetta skref
download-gif = Sækja GIF
this-step-as-png = Þetta skref sem PNG
this-step-as-svg = Þetta skref sem SVG
about-gif = GIF-myndin spilast á völdum hraða. Hún sýnir leysinn ef einhver er valinn.
embed-code = Ívafskóði
copy-embed-code = Afrita ívafskóða
share-and-embed = Deila og sækja
key-space = Bilslá
play-or-pause = Spila eða gera hlé
key-home = Home
key-end = End
restart-or-finish = Frá byrjun, ljúka
slower-or-faster = Hægar, hraðar
new-or-solution = Nýtt, lausn
key-control = Ctrl
undo-or-redo = Afturkalla; endurgera með Shift
key-escape = Esc
explore-or-leave = Leika í völundarhúsinu, hætta
zoom-or-fit = Aðdráttur, laga að glugga
key-shift = Shift
pan = Hliðra
keyboard = Lyklaborð
language-menu = Tungumál
examples = Dæmi
manual = Handbók
help-and-language = Hjálp og tungumál
it-is-yours = Þú átt það sem þú býrð til hér og mátt deila því eða selja. Ekkert fer út úr tækinu þínu.
example-hunt = Veiðin, reit fyrir reit
about-hunt-example = Farðu skref fyrir skref gegnum skimun kennslubókarinnar.
example-a-star = A* í leðjunni
about-a-star-example = Sjáðu g, h og f í hverjum reit.
example-race = Kapphlaup
about-race-example = Dijkstra er vandvirkur en gráðug leit er fljót.
example-wilson = Slembiganga Wilsons
about-wilson-example = Lykkjum er eytt þar til slóðin finnur völundarhúsið.
example-kruskal = Mengi Kruskals
about-kruskal-example = Eyjar úr sexhyrningum renna saman í eina.
example-circle = Fjarlægðakort
about-circle-example = Kringlótt völundarhús, litað út frá miðju.
example-weave = Vefnaður
about-weave-example = Stígar liggja hver yfir og undir annan.
example-word = Orð
about-word-example = Sláðu inn nafn og það verður að völundarhúsi.
example-hidden = Falin mynd
about-hidden-example = Litaðu leiðina í gegn og þá birtist hjarta.
example-fish = Fyrir barn
about-fish-example = Fiskur, með sögu við endana.
example-centre = Að miðju
about-centre-example = Finndu miðjuna í kringlóttu völundarhúsi úr limgerði.
example-fog = Í þokunni
about-fog-example = Finndu lykilinn og svo læstu dyrnar.
example-floors = Tvær hæðir
about-floors-example = Taktu stigann og komdu út hjá sams konar merki.
example-loops = Athugun
about-loops-example = Lykkjurnar eru litaðar og stysta leiðin teiknuð.
example-adventure = Ævintýri
about-adventure-example = Tvö borð, með lýsingu á hverju herbergi.
example-book = Þrautabók
about-book-example = Tuttugu og fjögur völundarhús með lausnum, tilbúin til prentunar.
read-the-manual = Lesa handbókina (á ensku)
about-examples = Opnaðu eitt og breyttu svo hverju sem er.
modes = Hvað á að gera
picture-and-playback = Mynd og afspilun
settings = Stillingar
easiest = Léttast
hardest = Erfiðast
download-cover = Sækja kápu
imprint = Blek og prentun
cover = Kápa
cover-on-show = Kápan: bak, kjölur og framhlið. Með { $pages } síðum er kjölurinn { $spine } mm.
download-front = Sækja framhlið sem PNG
no-pack = Ekkert
own-ages = Eigið bil
own-pictures-and-font = Þínar myndir og letur
about-own-files = PNG, JPEG eða SVG, og TTF eða OTF, allt að 25 MB hver. Þær haldast í þessu tæki og fara í verkefnisskrána en ekki í tengil.
worksheets = Verkefnablöð fyrir bekk
spell-each-name = Stafa hvert nafn á leiðinni
difficulty-and-grids = Þyngd og net
this-page = Þessi síða
all-pages = Allar síður
page-and-what = Síða { $page }: { $what }
chosen-puzzle = Á síðu { $page } af { $pages } er þraut { $number } af { $count }, með erfiði { $effort }.
choose-a-page = Veldu síðu til að breyta henni.
reroll-page = Önnur
easier = Léttari
harder = Þyngri
lock-page = Læsa
open-page = Opna
copy-page = Afrita
delete-page = Eyða
move-earlier = Framar
move-later = Aftar
move-to-page = Færa á síðu
page-heading = Fyrirsögn
page-words = Texti
own-hero = Eigin hetja
own-goal = Eigið mark
choose-picture = Velja mynd
remove-file = Fjarlægja: { $what }
other-story = Önnur saga
add-a-page = Bæta við síðu
add-to-book = Bæta í bókina mína
put-back = Setja aftur í bókina, á síðu { $page }
about-putting-back = Þar fær það þema, blek og pappír bókarinnar.
page-is-locked = Þessi síða er læst. Ýttu aftur á Læsa til að breyta henni.
as-easy-as-can-be = Þetta völundarhús er eins lítið og það getur verið með raunverulegu vali.
not-for-this-page = Þetta verkfæri á ekki við þessa síðu.
before-you-print = Áður en þú prentar
nothing-to-reject = Athugað fyrir prentun: ekkert fannst að.
many-shapes-legend = Myndir, ein á hverja þraut
download-zip = Sækja zip
paper-examples = 7x10 eða 170x240mm
other-paper-size = Önnur pappírsstærð
adventure-title = Titill ævintýris
notes-heading = Lýsingar
write-over-notes = Þú mátt breyta þeim öllum. Skáletruðu línurnar fylgja kortinu.
average-seeds = Meðaltal 100 fræja
hunt-more-often = Veiða oftar
race-two-solvers = Keppni tveggja leysa
dismiss = Loka
how-to-move = Dragðu eftir göngunum eða notaðu örvalykla eða WASD.
how-to-walk = Gakktu og beygðu með örvalyklum eða WASD, eða dragðu. Stutt slag á lykil er eitt skref.
how-to-walk-by-touch = Dragðu upp til að ganga og til hliðar til að beygja, eða pikkaðu.
how-to-move-diagonally = Q, E, Z og C fara á ská.
fog = Þoka
try-again = Reyna aftur
start-over = Byrja aftur
leave = Hætta
discard = Henda
keep-it = Geyma
discard-question = Henda þessum leik?
saved-games = Vistaðir leikir
site-title = Volund: völundarhús og dýflissur
type-a-word = Sláðu inn nafn
loading = Hleður…

## Changing a dungeon

edit-the-map = Breyta kortinu
done-editing = Lokið
tools = Verkfæri
tool-and-key = { $tool } ({ $key })
kind-field = Tegund
name-field = Heiti
number-field = Númer
shape-field = Form
column-field = Dálkur
row-field = Röð
room-width = Breidd
room-height = Hæð
room-rectangle = Rétthyrnt
room-round = Kringlótt
room-cross = Krosslaga
room-pillared = Súlnasalur
room-cave = Hellir
tiles-wide = { $count } á breidd
opened-by = Opnast með
no-key = Enginn lykill
a-new-key = Nýr lykill
note-on-thing = Lýsing
hook-field = Kveikja
delete-chosen = Eyða
nothing-chosen = Ekkert er valið
choose-room = Velja herbergi { $number }
how-to-select = Veldu herbergi, dyr eða annað og dragðu það til. Dragðu vegg herbergis til að breyta stærð þess.
how-to-draw-a-room = Dragðu yfir kortið til að teikna herbergi.
how-to-dig = Dragðu til að grafa gang eða bæta við gólfi inni í herbergi.
how-to-fill = Dragðu til að fylla gólfið með bergi.
how-to-place-a-door = Ýttu á vegg eða gang til að setja þar dyr.
how-to-place = Ýttu á gólfið þar sem þetta á að vera.
how-to-place-a-way-in = Ýttu á útvegg eða enda gangs.
how-to-draw-by-keys = Á lyklaborði velja 1 til 9 verkfæri og örvalyklarnir færa bendil. Enter grípur og sleppir.
cursor-on = { $what }, í { $place }.
cursor-holding = Haldið í { $place }: { $what }. Enter sleppir og Esc skilar því á sinn stað.
levels-and-sheet = Borð og blað
add-a-level = Bæta við borði
remove-this-level = Fjarlægja þetta borð
grow-the-sheet = Stækka blaðið
grow-up = Stækka blaðið upp
grow-right = Stækka blaðið til hægri
grow-down = Stækka blaðið niður
grow-left = Stækka blaðið til vinstri
start-from-an-empty-sheet = Byrja á auðu blaði
draw-or-open = Teikna eða opna eigin dýflissu
open-a-dungeon = Opna dýflissu
about-opening-dungeons = JSON úr One Page Dungeon eftir Watabou, JSON eða TSV úr donjon, eða skrá úr Volund.
keep-and-reroll = Festa og endurnýja
reroll-note = Endurnýja lýsingu
reroll-contents = Endurnýja innihald
reroll-level = Endurnýja þetta borð
reroll-the-rest = Endurnýja afganginn
lock-room = Festa
lock-level = Festa þetta borð
about-locking = Herbergi og borð sem þú festir haldast óbreytt þegar afgangurinn er endurnýjaður.
nothing-to-roll = Fest borð er ekki endurnýjað. Losaðu það fyrst.
level-is-locked = Borð { $level } er fest eða á því er fest herbergi. Losaðu það fyrst.
about-settings-of-own-map = Nú er kortið þitt eigið. „Þema“ og „Fjöldi borða“ breyta því strax, en hinar stillingarnar móta næsta borð sem þú endurnýjar.
applies-to-rolls = Þetta mótar næsta borð sem þú endurnýjar.
map-left-behind = Kortið þitt er undir „Verkin mín“. Veldu Afturkalla til að fá það aftur.
about-facts = Lesið út úr kortinu
elsewhere-on-the-level = Annars staðar í þessu borði
map-scale = { $feet } fet ({ $square } á reit)
map-north = Norður
names = Nöfn
about-names = Breyttu nafni hér og þá breytist það í öllum lýsingum.
villain = Illmenni
prize = Dýrgripur
other-name = Nafn
add-a-name = Bættu við nafni úr lýsingunum þínum
waiting-heading = Lýsingar án herbergis
about-waiting = Þú skrifaðir þessar lýsingar fyrir herbergi sem eru horfin. Veldu herbergi til að setja eina þeirra þar.
place-words = Setja í herbergi
place-words-in = Setja í herbergi { $number }
discard-all = Henda öllum
choose-a-room-first = Veldu fyrst herbergi á kortinu.
words-now-wait = Það sem þú skrifaðir er geymt undir „Lýsingar án herbergis“.
words-are-waiting = Sumar innslegnar lýsingar eiga ekkert herbergi á þessu korti, svo þær geymast aðeins í tenglinum og verkefnisskránni.
will-not-print = { $character } prentast sem kassi. Letrið nær yfir latneska, gríska og kýrillíska stafi, tákn og tjákn.
will-not-print-at = { $character } í { $place } prentast sem kassi, því letrið nær ekki yfir það ritkerfi.
lost-reference = Textinn í { $place } vísar á herbergi sem er horfið. Leitaðu þar að „room ?“.
in-title-or-hook = titlinum eða kveikjunni
in-a-name = nafni
in-room-of-level = herbergi { $room } í borði { $level }
in-level-note = lýsingu borðs { $level }
in-note-at = lýsingunni í { $place } í borði { $level }
check-heading = Athugun
all-is-sound = Hægt er að komast um allt og lykill er til að hverjum lás.
problem-on-level = Borð { $level }: { $problem }
problem-no-entrance = Engin leið liggur inn. Settu inngang á útvegg.
problem-rooms = { NUMBER($count) ->
        [one] Ekki er hægt að komast í herbergi { $rooms }.
       *[other] Ekki er hægt að komast í herbergin { $rooms }.
    }
problem-floor = Ekki er hægt að komast í ganginn í { $place }.
problem-exit = Ekki er hægt að komast að útganginum.
problem-key-missing = Lásinn í { $place } þarf lykilinn „{ $key }“, sem er hvergi á kortinu.
problem-key-locked-in = Lykillinn „{ $key }“ er bak við dyrnar sem hann opnar.
problem-key-unreached = Ekki er hægt að komast að lyklinum „{ $key }“.
problem-stairs = Stiginn í { $place } liggur ekki neitt.
problem-door = Dyrnar í { $place } liggja ekki neitt.
no-way-on-this-level = Engin leið gegnum dýflissuna liggur um þetta borð.
find-the-far-end = Finndu leiðina innst í dýflissuna.
picture-of-own-dungeon = Dýflissa, { $size }
at-the-edge = Þetta er of nálægt brún blaðsins. Stækkaðu blaðið til að fá pláss.
room-in-the-way = Herbergi { $number } er fyrir.
room-sides = Hliðar herbergis verða að vera frá 1 til { $most } { NUMBER($most) ->
        [one] reitur
       *[other] reitir
    }.
no-space-for-doors = Þar er ekki pláss fyrir dyr herbergisins.
no-space-for-contents = Herbergið yrði of lítið fyrir það sem er í því.
would-cover-a-way-in = Herbergið myndi hylja innganginn eða útganginn.
tile-is-taken = Þar er eitthvað fyrir.
needs-floor = Þetta verður að standa á gólfi.
needs-an-outer-wall = Þetta verður að vera í vegg sem hefur gólf aðeins öðrum megin.
door-needs-a-wall = Dyr verða að vera á vegg herbergis eða í gangi.
number-up-to = Sláðu inn heiltölu frá 1 til { $most }.
sheet-too-narrow = Blað verður að vera minnst { $least } { NUMBER($least) ->
        [one] reitur
       *[other] reitir
    } á hvorn veg.
sheet-would-cut = Sú stærð myndi skera af kortinu.
level-count = Í dýflissu eru frá 1 til { $most } borð.
too-many-tiles-to-draw = Dýflissa sem er breytt eða opnuð má mest hafa { $most } { NUMBER($most) ->
        [one] reit
       *[other] reiti
    } í öllum borðum samanlagt, en þessi hefði { $tiles }.
too-many-rooms = Borð sem er breytt eða opnað má mest hafa { $most } herbergi.
too-many-things = Í borði sem er breytt eða opnað mega dyr, lyklar og munir mest vera { $most } alls.
too-many-keys = Lyklar í dýflissu mega mest vera { $most }.
too-many-names = Viðbætt nöfn í dýflissu mega mest vera { $most }.
words-too-long = Textinn má mest vera { $most } { NUMBER($most) ->
        [one] stafur
       *[other] stafir
    }.
notebook-full = Lýsingar dýflissu mega mest vera { $most } { NUMBER($most) ->
        [one] stafur
       *[other] stafir
    } alls.
not-for-own-map = Stillingin „{ $setting }“ getur ekki breytt dýflissu sem hefur verið breytt eða opnuð úr skrá. Breyttu henni á vefsíðunni.

## The tabs

tagline = Sjáðu, leystu og prentaðu völundarhús og dýflissur.
compare-two = Bera saman tvö
watch-one-maze = Aftur í eitt völundarhús
grid-and-colours = Net og litir
take-it-further = Gerðu meira með það
take-the-left-maze = Gerðu meira með vinstra völundarhúsið
print-this-maze = Prenta völundarhúsið
watch-this-maze = Horfa á völundarhúsið
check-this-maze = Athuga og breyta
make-a-book-like-it = Búa til bók í sama stíl
open-this-dungeon = Opna dýflissuna
examples-to-try = Dæmi til að prófa
print-it = Prenta
sheet-on-show = Blað { $page } af { $pages }, eins og það prentast á { $paper }.
paper-and-heading = Pappír, fyrirsögn og lausn
change-the-shape = Mála eða fela myndina
size-and-difficulty = Stærð og þyngdarstig
own-colours-and-png = Eigin litir og PNG
a-maze-to-try = Völundarhús til að prófa
downloads = Niðurhal
kind-of-dungeon = Tegund dýflissu
pictures-and-words = Myndir og nöfn
size-and-algorithm = Stærð og reiknirit

## My work

my-work = Verkin mín
no-work-yet = Allt sem þú skrifar, málar, breytir eða opnar geymist hér jafnóðum. Hér er ekkert enn.
about-my-work = Verkin geymast aðeins í þessum vafra. Vistaðu skrá til að eiga öruggt afrit af verki eða flytja það í annað tæki.
name-of-work = Heiti
action-on-work = { $action }: { $name }
open-work = Opna
copy-work = Afrita
save-work = Vista skrá
delete-work = Eyða
delete-for-good = Eyða því
delete-question = Eyða „{ $name }“? Það er ekki hægt að afturkalla.
copy-of = { $name } (afrit)
save-project-file = Vista verkefnisskrá
work-refused = Geymsla vafrans er full eða lokuð, svo nýjasta vinnan þín geymist ekki.
work-unsaved = Vafrinn gat ekki geymt þetta, svo það er aðeins undir „Verkin mín“ þar til þú lokar síðunni. Vistaðu það sem skrá eða eyddu öðrum verkum til að losa pláss.
work-overtaken = Þessu var líka breytt í öðrum flipa, svo þín útgáfa heldur áfram sem afrit undir „Verkin mín“.

## Why the page cannot run. failure.js reads these, each as one plain line

failure =
    .crash = Villa kom upp og Volund stöðvaðist. Endurhladdu síðuna: veffangið geymir enn völundarhúsið þitt.
    .file = Volund getur ekki keyrt þegar það er opnað sem skrá. Hýstu möppuna á vefþjóni, þótt hann sé bara á tölvunni þinni.
    .old = Þessi vafri er of gamall fyrir Volund. Það þarf Chrome eða Edge 108, Firefox 102 eða Safari 16 (iOS 16) eða nýrri útgáfu.
    .switched-off = Volund þarf WebAssembly, sem slökkt er á í þessum vafra. Lockdown Mode og strangar öryggisstillingar valda því: leyfðu þetta vefsvæði og endurhladdu síðuna.
    .unfetched = Volund gat ekki sótt skrárnar sínar. Athugaðu tenginguna og endurhladdu síðuna. Ef það dugar ekki vantar skrá á vefsvæðið.

## The labels of options and keywords, by their names in a link

props =
    .altar = Altari
    .statue = Stytta
    .well = Brunnur
    .coffin = Líkkista
    .table = Borð
    .crates = Kassar
    .chest = Kista
    .brazier = Glóðarker
    .pool = Laug
    .throne = Hásæti
    .rubble = Grjóthrúga
    .column = Stólpi
    .marker = Sjá lýsingar
    .bed = Rúm
    .shelves = Hillur
    .barrel = Tunna
    .bench = Bekkur
    .cage = Búr
    .rack = Rekki
    .anvil = Steðji
    .cauldron = Pottur
    .cart = Vagn
    .bones = Bein
    .mushrooms = Sveppir
    .stalagmite = Dropsteinn
    .winch = Vinda
    .water = Vatn
    .rails = Teinar

stories =
    .none = Ekkert
    .mouse = Hjálpaðu músinni að finna ostinn
    .rabbit = Hjálpaðu kanínunni að finna gulrótina
    .dog = Hjálpaðu hundinum að finna beinið
    .cat = Hjálpaðu kettinum að finna hnykilinn
    .bee = Hjálpaðu býflugunni að finna blómið
    .monkey = Hjálpaðu apanum að finna bananann
    .squirrel = Hjálpaðu íkornanum að finna hnetuna
    .bird = Hjálpaðu fuglinum að finna hreiðrið sitt
    .hen = Hjálpaðu hænunni að finna ungann sinn
    .pig = Hjálpaðu svíninu að finna peruna
    .frog = Hjálpaðu froskinum að finna vatnaliljuna
    .snail = Hjálpaðu sniglinum að finna sveppinn
    .caterpillar = Hjálpaðu lirfunni að finna laufblaðið
    .ant = Hjálpaðu maurnum að finna kexið
    .crab = Hjálpaðu krabbanum að finna skelina
    .turtle = Hjálpaðu skjaldbökunni að finna eyjuna
    .penguin = Hjálpaðu mörgæsinni að finna fiskinn
    .panda = Hjálpaðu pöndunni að finna bambusinn
    .dinosaur = Hjálpaðu risaeðlunni að finna eggið sitt
    .dragon = Hjálpaðu drekanum að finna kastalann
    .wizard = Hjálpaðu galdrakarlinum að finna lykilinn
    .parrot = Hjálpaðu páfagauknum að finna fjársjóðinn
    .boat = Hjálpaðu bátnum að finna akkerið sitt
    .ghost = Hjálpaðu draugnum að finna graskerið
    .snowman = Hjálpaðu snjókarlinum að finna pakkann
    .robot = Hjálpaðu vélmenninu að finna ljósaperuna
    .alien = Hjálpaðu geimverunni að finna geimskipið
    .rocket = Hjálpaðu eldflauginni að finna plánetuna
    .car = Hjálpaðu bílnum að rata heim
    .ball = Hjálpaðu boltanum að rata í markið

picks =
    .mix = Blandað
    .newest = Nýjasti
    .oldest = Elsti
    .random = Slembival

scans =
    .rows = Eftir röðum
    .columns = Eftir dálkum
    .random = Af handahófi

grids =
    .square = Ferningar
    .hex = Sexhyrningar
    .triangle = Þríhyrningar
    .circle = Hringur
    .organic = Lífrænt

themes =
    .any = Eftir fræi
    .crypt = Grafhvelfing
    .mine = Náma
    .temple = Sokkið hof
    .fortress = Virki
    .laboratory = Tilraunastofa

table-tools =
    .reveal = Sýna eða fela
    .move = Færa hópinn
    .read = Lesa lýsingu

plans =
    .scatter = Dreifð herbergi
    .halls = Salir
    .caverns = Hvelfingar
    .mine = Náma

tones =
    .wry = Kíminn
    .grim = Myrkur

parties =
    .average = Meðal
    .weak = Veikur
    .strong = Sterkur

solvers =
    .none = Ekkert
    .breadth-first = Breiddarleit
    .depth-first = Dýptarleit
    .dijkstra = Dijkstra
    .greedy = Gráðug leit
    .a-star = A*
    .wall-follower = Veggfylgir
    .dead-end-filling = Botnlangafylling

grades =
    .easy = Létt
    .medium = Miðlungs
    .hard = Erfið
    .expert = Meistari

orientations =
    .auto = Sjálfvirk
    .portrait = Skammsnið
    .landscape = Langsnið

stocks =
    .white = Hvítur
    .cream = Kremaður
    .premium = Úrvalslitur

looks =
    .hedge = Limgerði
    .stone = Steinn
    .brick = Múrsteinn
    .ice = Ís

riders =
    .shortest = Stysta leið
    .wall-follower = Veggfylgir
    .depth-first = Dýptarleit

packs =
    .ocean = Hafið
    .space = Geimur
    .farm = Sveitin
    .dinosaurs = Risaeðlur
    .halloween = Hrekkjavaka
    .winter = Vetur
    .vehicles = Farartæki
    .fairy-tale = Ævintýri

pack-titles =
    .ocean = Völundarhús hafsins
    .space = Völundarhús í geimnum
    .farm = Völundarhús í sveitinni
    .dinosaurs = Völundarhús risaeðlanna
    .halloween = Völundarhús á hrekkjavöku
    .winter = Völundarhús að vetri
    .vehicles = Völundarhús á ferð og flugi
    .fairy-tale = Völundarhús ævintýranna

inks =
    .colour = Litur
    .black = Svart, til að lita

cover-layouts =
    .round = Hringur
    .samples = Sýnishorn
    .poster = Veggspjald
    .title = Án þrautar
    .bare = Án texta

page-kinds =
    .puzzle = Völundarhús
    .title = Titilsíða
    .copyright = Höfundarréttur
    .how-to = Leiðbeiningar
    .answers = Lausnir
    .text = Texti
    .picture = Mynd
    .belongs-to = Eigandi
    .certificate = Viðurkenning
    .blank = Auð síða

audiences =
    .ages-4-6 = 4–6 ára
    .ages-7-10 = 7–10 ára
    .teens = Unglingar
    .adults = Fullorðnir

tabs =
    .watch = Horfa
    .play = Leika
    .print = Prenta
    .solve = Leysa
    .book = Bók
    .dungeon = Dýflissa
    .compare = Bera saman

kinds =
    .maze = Völundarhús
    .dungeon = Dýflissa
    .compare = Bera saman
    .book = Bók

zip-files =
    .svg = SVG-skrár
    .png = PNG-skrár

dungeon-presets =
    .classic = Sígilt
    .adventure = Ævintýri

colour-presets =
    .classic = Sígilt
    .blueprint = Bláprent
    .parchment = Bókfell
    .hedge = Limgerði
    .night = Nótt

wall-styles =
    .lines = Línur
    .blocks = Kubbar
    .rounded = Ávalir stígar

map-styles =
    .stone = Steinn
    .ink = Skástrikað blek
    .blue = Sígilt blátt

viewers =
    .master = Stjórnandi
    .players = Leikmenn

languages =
    .en = English
    .is = Íslenska
    .es = Español

ends =
    .none = Ekkert
    .suggested = Tillaga
    .across = Þvert yfir
    .corners = Horn
    .centre = Að miðju
    .longest = Lengsta leið
    .random = Hvar sem er
    .cells = Valdir reitir

formats =
    .txt = Texti
    .png = PNG
    .svg = SVG
    .pdf = PDF
    .json = JSON
    .trace = Rakning
    .stats = Tölfræði
    .tmj = Tiled JSON
    .tmx = TMX
    .stl = STL
    .cut = Skurðarskrá
    .cover = Kápa
    .tileset = Flísasafn
    .uvtt = Universal VTT
    .zip = Zip
    .md = Markdown
    .kit = Spilapakki
    .check = Athugun
    .gif = GIF
    .project = Verkefni
    .moves = Færslur
    .bits = Veggbitar
    .maz = MAZ
    .num = NUM
    .foundry = Foundry-eining

drawings =
    .heart = Hjarta
    .star = Stjarna
    .triangle = Þríhyrningur
    .hexagon = Sexhyrningur
    .diamond = Tígull
    .fish = Fiskur
    .angelfish = Skrautfiskur
    .whale = Hvalur
    .dolphin = Höfrungur
    .octopus = Kolkrabbi
    .turtle = Skjaldbaka
    .seal = Selur
    .penguin = Mörgæs
    .shell = Skel
    .snail = Snigill
    .butterfly = Fiðrildi
    .ladybird = Maríuhæna
    .frog = Froskur
    .dinosaur = Risaeðla
    .elephant = Fíll
    .hippo = Flóðhestur
    .rhino = Nashyrningur
    .camel = Úlfaldi
    .panda = Panda
    .cat = Köttur
    .rabbit = Kanína
    .hedgehog = Broddgöltur
    .pig = Svín
    .sheep = Kind
    .unicorn = Einhyrningur
    .duck = Önd
    .chick = Ungi
    .swan = Svanur
    .owl = Ugla
    .rocket = Eldflaug
    .car = Bíll
    .truck = Vörubíll
    .ship = Skip
    .house = Hús
    .castle = Kastali
    .crown = Kóróna
    .robot = Vélmenni
    .ghost = Draugur
    .pumpkin = Grasker
    .snowman = Snjókarl
    .bell = Bjalla
    .present = Pakki
    .balloon = Blaðra
    .cupcake = Bollakaka
    .teapot = Teketill
    .cheese = Ostur
    .egg = Egg
    .pear = Pera
    .lemon = Sítróna
    .strawberry = Jarðarber
    .mushroom = Sveppur
    .tree = Tré
    .fir = Grenitré
    .leaf = Laufblað
    .clover = Smári
    .cloud = Ský
    .umbrella = Regnhlíf
    .shirt = Bolur
    .gem = Gimsteinn

algorithms =
    .aldous-broder = Aldous-Broder
    .backtracker = Afturrakning
    .binary-tree = Tvíundartré
    .eller = Eller
    .growing-tree = Vaxandi tré
    .hunt-and-kill = Hunt-and-Kill
    .kruskal = Kruskal
    .prim = Prim
    .recursive-division = Endurkvæm skipting
    .reveal = Falin mynd
    .sidewinder = Sidewinder
    .wilson = Wilson

papers =
    .a4 = A4
    .letter = Letter
    .a3 = A3
    .a5 = A5
map-tools =
    .select = Velja
    .room = Herbergi
    .dig = Grafa
    .fill = Fylla
    .door = Dyr
    .key = Lykill
    .stairs = Stigi
    .prop = Munir
    .way-in = Inn/út

options =
    .v = Útgáfa
    .kind = Tegund
    .width = Breidd
    .height = Hæð
    .seed = Fræ
    .audience = Aldur
    .variant = Afbrigði
    .algorithm = Reiknirit
    .scan = Skimun
    .walk-limit = Gönguhámark
    .slow-hunt = Veiða reit fyrir reit
    .pick = Val
    .weave = Vefnaður %
    .braid = Fléttun %
    .vs-algorithm = Hægra reiknirit
    .vs-scan = Hægri skimun
    .vs-walk-limit = Hægra gönguhámark
    .vs-pick = Hægra val
    .vs-braid = Hægri fléttun %
    .grid = Net
    .text = Nafn eða orð
    .words = Orð, eitt á hverja þraut
    .shape = Form
    .reveal = Fela í lausninni
    .fit = Laga þrautir að pappír
    .wrap = Skipta löngum orðum
    .invert = Umsnúa
    .crop = Skera til
    .preset = Ævintýri
    .levels = Fjöldi borða
    .level = Borð
    .corridor-width = Breidd ganga
    .shaped-rooms = Mótuð herbergi %
    .caves = Hellar %
    .secrets = Leynidyr %
    .locks = Lásar í borði
    .theme = Þema
    .room-attempts = Herbergjatilraunir
    .room-min = Minnsta herbergi
    .room-max = Stærsta herbergi
    .loops = Lykkjur %
    .dead-ends = Botnlangar eftir %
    .difficulty = Þyngdarstig
    .count = Fjöldi
    .ends = Endar
    .solver = Leysir
    .vs-solver = Hægri leysir
    .mud = Leðja %
    .distances = Fjarlægðakort
    .check = Athuga völundarhúsið
    .solution = Lausn
    .view = Sýn leikmanna
    .cell-size = Reitastærð, px
    .margin = Spássía, px
    .wall-width = Þykkt
    .dpi = DPI
    .walls = Veggir
    .story = Saga
    .style = Kortastíll
    .legend = Titill og skýringar í skrám
    .colours = Litir
    .wall-colour = Litur veggja
    .background = Bakgrunnur
    .transparent = Gegnsætt í skrám
    .solution-colour = Litur leiðar
    .paper = Pappír
    .orientation = Stefna
    .footer = Stærð og fræ í síðufæti
    .answer = Lausnarsíða
    .all-levels = Öll borð í PDF og lýsingum
    .battle-map = PDF með tommu á reit
    .title = Fyrirsögn
    .subtitle = Undirtitill
    .author = Höfundur
    .copyright = Höfundarréttur
    .blurb = Baksíðutexti
    .how-to = Leiðbeiningasíða
    .blank-backs = Auðar bakhliðar
    .stock = Pappírslitur, vegna kjalar
    .per-page = Á síðu
    .files = Innihald zip
    .cell-mm = Reitur, mm
    .size-mm = Lengri hlið, mm
    .height-mm = Vegghæð, mm
    .base-mm = Botn, mm
    .kerf-mm = Skurðbreidd, mm
    .hook = Kveikja
    .notes = Lýsingar
    .step = Skref
    .speed = Hraði
    .embed = Ívaf
    .lang = Tungumál
    .edits = Breyttir veggir
    .paint = Málaðir reitir
    .layout = Opnað völundarhús
    .mask = Þín eigin mynd
    .from = Hnit byrjunar
    .to = Hnit marks
    .moves = Færslulisti
    .ends-after = Breytingar fyrir val enda
    .map = Kort
    .notebook = Lýsingar
    .plan = Skipulag
    .rooms = Herbergi
    .tone = Tónn
    .party = Hópur
    .tables = Þínar eigin töflur
    .one-page = Lýsingar á síðu kortsins
    .floors = Hæðir
    .portrait = Andlitsmynd
    .ages = Aldursbil
    .pages = Síður
    .class = Bekkjarlisti
    .trail = Stafir eða tölur á leiðinni
    .pack = Þema
    .scene = Númer sögu
    .ink = Blek
    .heading = Fyrirsögn á öllum þrautum
    .hero = Hetja
    .goal = Mark
    .backdrop = Bakgrunnur
    .cover-picture = Eigin mynd
    .font = Letur
    .cover-layout = Uppsetning
    .bleed = Litur út á brún
    .page-list = Síðan

book-options =
    .width = Reitir á breidd
    .height = Reitir á hæð
    .seed = Fræ bókar
    .grid = Net
    .difficulty = Þyngdarstig
    .title = Titill

dungeon-options =
    .algorithm = Reiknirit ganga
    .difficulty = Þyngdarstig
    .title = Titill

compare-options =
    .algorithm = Vinstra reiknirit
    .solver = Vinstri leysir
    .mud = Leðja %
