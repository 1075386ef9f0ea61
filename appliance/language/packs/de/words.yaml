# German. Model-written: a native speaker must review it. ../en/words.yaml explains the notation.
# Patterns are written without umlauts: "möchte" and "moechte" are both "mochte".

month_first_in: []

accented_rewrites:
  # Words that would become others without their umlaut.
  - ['\b(danke|bitte) ?(?:sch(?:ö|oe)n|sehr)\b', '\1']
  - ['\bsch(?:ö|oe)n\b', 'fein']
  - ['\bn(?:ö|oe)+\b', 'nein']
rewrites:
  - ['(?<=[ao])e|(?<=u)(?<![aeq]u)e(?!rst|ll)', '']
  - ['\b(geht|gibt|passt|ist|war|stimmt|klappt|wird|hab|tut|mach|sieht|schaut)''s\b|\b(geht|gibt|passt|stimmt|klappt|sieht|schaut)s\b', '\1\2 es']
  - ['\bwars\b', 'war es']
  - ['\b(hab|brauch|mocht|hatt|nehm|krieg|bekomm|glaub|denk|wurd|komm|sag)\b', '\1e']
  - ['\b(?:net|ned|nich|nid|nit)\b', 'nicht']
  - ['\b(?:nix|nut)\b', 'nichts']
  - ['\bis\b', 'ist']
  - ['\bscho\b', 'schon']
  - ['%', ' prozent ']
  - ['\b(?:nee+|nei|noi|naa+|nope)\b|^ne\b(?=[,.!]|$| danke)', 'nein']
  - ['\bne(n?)\b(?= \w)', 'eine\1']
  - ['\b(?:n[au]n? ?,? ?ja|tja)\b', 'naja']
  - ['\b(?:ja+|jo+|jau|jupp?|jepp?|japp?)\b', 'ja']
  - ['\b(?:o\. ?k\b\.?|ok\b|okey\b|oke\b)', 'okay']
  - ['\b(?:m+[- ]?h+m+|aha)\b', 'mhm']
  - ['\b(?:a+h+m*|o+h+m*|h+m+|mm+h*|ach)\b(?!-)', 'ahm']
  - ['\bmerci\b', 'danke']
  - ['\b(?:vllt|vlt|evtl)\b\.?', 'vielleicht']
  - ['\bca\b\.?', 'circa']
  - ['\bgeb\b\.?', 'geboren']
  - ['\bmin\b\.?', 'minuten']
  - ['\bdr\b\.?(?: ?med\b\.?)?(?: ?dent\b\.?)?|\bdoktorin\b', 'doktor ']
  - ['\b(jan|feb|apr|aug|sept?|okt|nov|dez|prof)\.', '\1 ']
  - ['\b(meine[r]?|seine[r]?) frau\b', '\1 ehefrau']
  - ['\b(?:eine[nr]? )?(?:kleinen |kurzen )?(?:moment(?:chen)?|augenblick|sekunde)\b', 'moment']
  - ['\b(?:ausweich|ersatz|alternativ)termin', 'anderen termin']
  - ['\b(kontroll|\w+ung|prophylaxe|vorsorge|bleaching|impf|implantat|\w*hygiene|\w+tag|abend)s?-?termin', '\1 termin']
  - ['\b\w*termin(?:e|en|s|es)?\b', 'termin']
  # A "nicht" far from its verb is moved next to it, where `negated` sees it.
  - ['\bnicht(,? dass| (?:den|meinen|unseren) termin) ((?:(?!sondern|und |aber )[^ ,.?!]+ ){0,9})(?=(?:absag|stornier|verschieb|verleg|umbuch|buch|streich|losch)(?:en|t|st)\b)', '\1 \2nicht ']
  - ['^hilfe!', 'hilfe, hilfe!']
  # Days, and the morning ("morgens") as against tomorrow ("morgen").
  - ['\bsonnabend', 'samstag']
  - ['\bmo\b\.?(?=,? (?:\d|um\b))', 'montag']
  - ['\bdi\b\.?(?=,? (?:\d|um\b))', 'dienstag']
  - ['\bmi\b\.?(?=,? (?:\d|um\b))', 'mittwoch']
  - ['\bdo\b\.?(?=,? (?:\d|um\b))', 'donnerstag']
  - ['\bfr\b\.?(?=,? (?:\d|um\b))', 'freitag']
  - ['\bsa\b\.?(?=,? (?:\d|um\b))', 'samstag']
  - ['\b(?:(?:schonen )?guten (?:morgen|tag|abend)|gruss (?:gott|sie|dich)|gruzi|grussech|moin)\b|^morgen(?=[,!.] (?:hier|mein name|ich (?:mochte|hatte|brauche|wollte|wurde))\b)', 'hallo']
  - ['\b(\w+tag|mittwoch)(morgen|fruh|vormittag|mittag|nachmittag|abend|nacht)', '\1 \2']
  - ['\b(spat|fruh)(morgen|vormittag|nachmittag|abend)', '\1 \2']
  - ['\b(heute|gestern|am|den|diesen|jeden|fruhe[nr]|spate[nr]|fruh|\w+tags?|mittwochs?) morgen\b', '\1 morgens']
  - ['\bin der fruhe?\b|\bam morgens\b', 'morgens']
  - ['\b(heute|\w*morgen|\w+tags?|mittwochs?|uhr) fruh\b(?! (?:am|morgens|nachmittag|abend))', '\1 morgens']
  - ['\bin (?:vierzehn|14) tagen\b', 'in 2 wochen']
  - ['\bein paar\b', 'einigen']
  # Numbers.
  - ['\bzwo(?=\b|te|und|hundert|tausend)', 'zwei']
  - ['\bsiebente', 'siebte']
  - ['\bfuff(zehn|zig)', 'funf\1']
  - ['\bein und (?=\w+[zs]ig)', 'einund']
  - ['\b(hundert|tausend)(?=\w)', 'ein\1']
  - ['(tausend|hundert) ?und ?(?=eins|zw|drei|vier|funf|sech|sieb|acht|neun|zehn|elf)', '\1 ']
  - ['\b(zweimal|dreimal) die\b', '\1']
  # Times. "Fünf nach halb drei" is 25 minutes before three.
  - ['(?<=\d) ?h ?(?=\d\d\b)', ':']
  - ['(?<=\d) ?h\b', ' uhr']
  - ['\bein uhr\b', '1 uhr']
  - ['\b(?:drei ?viertel|3/4)(?= (?:[1-9]\b|1[0-2]\b|eins|zw|drei|vier|funf|sechs|sieben|acht|neun|zehn|elf))', 'viertel vor']
  - ['\b(?:funf|5)(?: minuten)? (?:nach|ab|uber) halb\b', '25 minuten vor']
  - ['\b(?:zehn|10)(?: minuten)? (?:nach|ab|uber) halb\b', '20 minuten vor']
  - ['\b(?:funf|5)(?: minuten)? vor halb\b', '35 minuten vor']
  - ['\b(?:zehn|10)(?: minuten)? vor halb\b', '40 minuten vor']
  - ['\bhalbi\b', 'halb']
  - ['\bhalb (?:sieben|7)\b', '6:30']
  - ['(?<![\d./-])(\d\d?(?:[:.]\d\d)?(?: uhr)?) ?- ?(?=\d\d?(?:[:.]\d\d)? ?uhr|\d\d?:\d\d)', '\1 bis ']
  - ['\b(von \d\d?) ?- ?(?=\d\d?\b(?![-/]))', '\1 bis ']
  - ['(?<=\d\.) ?- ?(?=\d\d?\.)', ' bis ']
  # A full stop after digits: a time, a date or an ordinal.
  - ['\b((?:um|gegen) \d\d?)\.(\d\d)\b(?!\.\d)|(?<![\d.])(\d\d?)\.(\d\d)(?= ?uhr)', '\1\3:\2\4']
  - ['(?<![\d.:])(\d\d?)\. ?(0?[1-9]|1[0-2])\. ?((?:19|20)\d\d\b|(?<=\.)\d\d\b|\d\d\b(?=\.?$))', '\1/\2/\3']
  - ['(?<![\d.:/])(\d\d?)\. ?(0?[1-9]|1[0-2])\.(?!\d)', '\1/\2 ']
  - ['\b((?:am|den|dem|der|vom|zum) \d\d?)\.(0?[1-9]|1[0-2])\b(?![.:]\d)', '\1/\2']
  - ['\b((?:am|de[nmr]|die|vom|zum|im|\w+ter|\w+ten) \d\d?)\.(?!\d)', '\1th ']
  - ['(?<![\d.:/])(?<!um )(\d\d?)\.(?= ?(?:jan|feb|mar|apr|mai|ju[nl]|aug|sep|okt|nov|dez|(?:bis|und|oder|um) |\w+te[rn]\b))', '\1th ']
  - ['(th +(?:bis|und|oder) \d\d?)\.(?!\d)|^(1[3-9]|2\d|3[01])\.$', '\1\2th ']
  - ['(?<=\d)\.?(?:s?te[nr]?)\b', 'th']
  - [' {2,}', ' ']

numbers:
  rule_sets: [spellout-numbering, spellout-numbering-year, spellout-ordinal, spellout-ordinal-n, spellout-ordinal-r, spellout-ordinal-s, spellout-ordinal-m]
  not_alone: []
  zero_between_digits: []
repeats: {doppel: 2, zweimal: 2, dreimal: 3}
number_homophones: {ein: '1', eine: '1', nul: '0', sex: '6', may: mai}

months: [januar|janner|jan, februar|feber|feb, marz|mrz, april|apr, mai, juni|juno|jun, juli|julei|jul, august|aug, september|sept|sep, oktober|okt, november|nov, dezember|dez]
weekdays: ['montags?', 'dienstags?', 'mittwochs?', 'donnerstags?', 'freitags?', 'samstags?', 'sonntags?']
fixed_days:
  heiligabend|heilige[nr]? abend: [12, 24]
  (?:1th )?weihnachts(?:feier)?tag|weihnachten: [12, 25]
  2th weihnachts(?:feier)?tag|stephanstag|stefanitag: [12, 26]
  s[iy]lvester: [12, 31]
  neujahr(?:stag)?: [1, 1]
  dreikonig(?:stag)?|heilige 3 konige: [1, 6]
  valentinstag: [2, 14]
  tag der arbeit|maifeiertag: [5, 1]
  maria himmelfahrt: [8, 15]
  tag der deutschen einheit: [10, 3]
  reformationstag|halloween: [10, 31]
  josefstag|josefi: [3, 19]
  peter und paul: [6, 29]
  martinstag|sankt martin: [11, 11]
  maria empfangnis: [12, 8]
  allerheiligen: [11, 1]
  nikolaus(?:tag)?: [12, 6]

# The first name of each counts as a sign of spelling, so it must not be an everyday word.
letters:
  a: [alfa]
  b: [beh, be]
  c: [zeh, ce, ceh]
  d: [deh, de]
  e: [echo, eh]
  f: [eff, ef]
  g: [ge, geh]
  h: [hah, ha]
  i: [ih]
  j: [jot, jott, je]
  k: [kah, ka]
  l: [ell, el]
  m: [emm, em]
  n: [enn, en]
  o: [oh]
  p: [peh, pe]
  q: [ku, kuh]
  r: [err, er]
  s: [ess, es]
  t: [teh, te, tee]
  u: [uh]
  v: [vau, fau]
  w: [weh, we]
  x: [ix, iks]
  y: [ypsilon, upsilon]
  z: [zett, zet]
letter_example: (?:wie in|wie bei|wie|fur)
spelling_rewrites:
  - ['\bdoppel(?:tes)?[- ]?(?=\w\b)|\bdoppel-', 'doppel ']
  - ['\b(?:scharfes s|es-?zett|sz)\b', 's s']
  - ['\b(?:sch|s-c-h) wie \w+', 's c h']
  - ['\bch wie \w+', 'c h']
  - ['\b([aou])e wie \w+', '\1']
  - ['\b([aou])(?:[- ]umlaut| mit (?:zwei )?(?:punkten|punktchen|strichen|umlaut))\b|\bumlaut[- ]([aou])\b', '\1\2']
  # The spelling alphabet is made of first names, so it takes four in a row to be spelling.
  - ['\b(?=(\w))(?:anton|arger|berta|bertha|c(?:ae|a)sar|dora|emil|friedrich|gustav|heinrich|ida|julius|kaufmann|konrad|ludwig|marth?a|nordpol|otto|okonom|paula|quelle|richard|samuel|siegfried|theodor|ulrich|ubermut|vi[kc]tor|wilhelm|xanthippe|xaver|zacharias|zeppelin)(?=(?:[ ,]+(?:anton|arger|berta|bertha|c(?:ae|a)sar|dora|emil|friedrich|gustav|heinrich|ida|julius|kaufmann|konrad|ludwig|marth?a|nordpol|otto|okonom|paula|quelle|richard|samuel|siegfried|theodor|ulrich|ubermut|vi[kc]tor|wilhelm|xanthippe|xaver|zacharias|zeppelin)\b){3})', '\1~']
  - &rest_of_the_run ['(?<=~)[ ,]+(?=(\w))(?:anton|arger|berta|bertha|c(?:ae|a)sar|dora|emil|friedrich|gustav|heinrich|ida|julius|kaufmann|konrad|ludwig|marth?a|nordpol|otto|okonom|paula|quelle|richard|samuel|siegfried|theodor|ulrich|ubermut|vi[kc]tor|wilhelm|xanthippe|xaver|zacharias|zeppelin)\b', ' \1~']
  - *rest_of_the_run
  - *rest_of_the_run
  - ['~', '']
name_particles: [von, vom, zu, zur, der, den, und]
silent_in_spelling: [bindestrich, strich, apostroph, gross, grosses, klein, kleines, umlaut, ah, ahm, und, dann, mit]

function_words: >-
  ab abend abends aber ahm alle alles als also am an andere anderen anfang auch auf aus bei beim bin bis bisschen bitte brauche brauchen
  braucht da dafur danach dank danke dann darf das dass dem den denn der des die dienstag dies diese diesem diesen dieser doch doktor donnerstag dort du
  eben egal eigentlich ein eine einem einen einer einfach einmal ende entschuldigung er es etwa etwas euch freitag fuer fur ganz geht gehen genau
  gerade gern gerne gibt ginge gleich gut guten habe haben haette hallo halt hat hatte hatten heute hier ich ihm ihn ihnen ihr ihre ihrem ihren im in ins ist
  ja jetzt kann kassenpatient kassenpatientin kein keine keinen koennen kommen konnen konnte konnten kurz lassen leider lieber machen mal man mehr mein meine meinem meinen
  meiner mich mir mit mittag mittags mitte mittwoch mochte mochten moechte moment montag morgen morgens muss musste nach nachmittag nachmittags nachste nachsten
  name nehme nehmen nein neu neue neuen neuer neupatient neupatientin nicht nichts noch nochmal nun nur ob oder okay patient patientin privatpatient privatpatientin
  samstag schon sehr sein seine selbst sich sie sind so soll sondern sonntag tag termin uber uhr um und uns unser unsere unseren viel vielen vielleicht
  vom von vor vormittag vormittags wann war ware warum was weil welche welchem welchen welcher wem wen wenn wer werden wie wieder will wir wird wo woche wollen
  wollte wuerde wurde wurden zu zum zur

# Keep in step with <agreeable> in phrases.yaml.
agreeable_words: >-
  ab abgemacht absagen absolut ahm alle alles als also am an angaben ans auch auf aus ausgezeichnet bei bereits bestatige
  bestatigen bestatigt besten bestens bin bis bitte buchen da dabei dafur damit dank danke dann das definitiv dem den der die dies
  diese diesem diesen dort du ein eine einen einmal eintragen einverstanden er erreichbar erreichen es fall fantastisch fein fest
  fix freilich freue freundlich freut fur ganz gebucht geht genau gern gerne gut gute guter habe haben hatte herrlich hervorragend
  herzlichen hier hilfe hort ich ideal idee ihn ihnen ihre in ist ja jawohl jeden jetzt kann klar klasse klingt konnen korrekt
  lieb liebe lieben liebes los mach mache machen macht mal mein meine meinen mhm mich mir mit mochte naturlich nehme nehmen nett
  nummer ofter okay ordnung passen passt patient patientin perfekt prima recht reservieren richtig ruhig schon sehr
  selbstverstandlich sicher sie sind so soll stimmen stimmt stornieren super tag termin toll top tragen tun um unbedingt und uns
  unter verbinden verbindlich vielen vielmals vollig vollkommen war ware waren wiederhoren will wir wunderbar wurde zum zur

# Not "ab", "an", "aus" or "vor": a separable verb ends its sentence with those.
dangling:
  - '(?:eine|einen|einem|mein|meine|meinen|meinem|meiner|am|im|zum|zur|vom|beim|bei|fur|von|gegen|zwischen|und|oder|aber|weil|dass|wenn|ob|sondern|ahm|halb|viertel|doppel|nachste|nachsten|(?:am|fur|auf|ab|bis) de[nm]|(?:<weekday>|morgen|heute|\d+th|<month>) um|name ist|(?:bei|zu|frau|herr|herrn) doktor|(?:^|, )ich|(?:^|, )ich (?:mochte|brauche|heisse|bin|habe|wollte|muss|hatte|wurde)(?: gerne?)?)(?: [,.?])?$'
not_dangling: ['^(?:ja|nein)(?: ,)? ich (?:mochte|will|habe|bin)(?: gerne?)?(?: [.])?$', '(?:nehme|brauche|habe) (?:\w+ )?(?:einen|eine|den nachsten) [.]$']

service_words:
  - [check up, checkup, exam, examination, kontrolle, kontroll, kontrollen, kontrolluntersuchung, untersuchung, routineuntersuchung, routinekontrolle, vorsorge, vorsorgeuntersuchung, zahnkontrolle, jahreskontrolle, kontrollieren, untersuchen, nachschauen lassen, durchchecken, zahnschmerzen, zahnweh]
  - [cleaning, hygiene, hygienist, scale and polish, zahnreinigung, reinigung, professionelle zahnreinigung, pzr, prophylaxe, mundhygiene, dentalhygiene, zahnstein, zahnsteinentfernung, reinigen, sauber machen]
  - [whitening, bleaching, zahnaufhellung, aufhellung, aufhellen, bleichen, bleachen, zahnbleaching]
  - [implant, implants, implantat, implantate, implantaten, zahnimplantat, implantatberatung]
  - [filling, fillings, fullung, fullungen, zahnfullung, plombe, karies]
  - [extraction, extraktion, zahnentfernung, zahn ziehen, ziehen lassen]
  - [vaccination, vaccine, impfung, impfungen, impf, impfen, grippeimpfung]
generic_service_words: [appointment, consultation, consult, dental, visit, treatment, session, new, patient, standard]
titles: [doktor, frau, herr, herrn, professor, prof, mr, mrs, ms]
generic_site_words: [praxis, ordination, klinik, zentrum, standort, filiale, strasse, clinic, office, practice, dental, surgery, centre, center, street, road]
service_names:
  check up: Kontrolle
  checkup: Kontrolle
  exam: Untersuchung
  examination: Untersuchung
  cleaning: Zahnreinigung
  hygiene: Zahnreinigung
  scale and polish: Zahnreinigung
  whitening: Zahnaufhellung
  implant consultation: Implantatberatung
  consultation: Beratung
  filling: Füllung
  extraction: Zahnentfernung
  vaccination: Impfung
  follow up: Nachkontrolle
other_language_names: {Hochdeutsch: de, Schweizerdeutsch: de}
