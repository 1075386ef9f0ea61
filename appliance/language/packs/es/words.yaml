# Spanish. Model-written: a native speaker must review it. ../en/words.yaml explains the notation.

month_first_in: []

accented_rewrites:
  - ['[¿¡]', ' ']
  # "Sí" is yes, and "si" is if. Typed without its accent, it is yes only where it stands apart.
  - ['\bsi\b(?= +(?!(?:s[ií]|por favor|porfa|claro|gracias|se[ñn]or\w*|adelante|est[aá] bien|perfecto|correcto|es correcto|eso es|pero|quiero|vale|muy bien|y)\b)\w)', 'sicondicional']
  - ['(?<=\d)\.?[ºª°]', 'th']
rewrites:
  - ['(?<![a-z])([ap])\. ?m\b\.?', ' \1m']
  - ['(?<=\d) ?([ap]) ?m\b', ' \1m']
  - ['(?<=\d) ?h ?(?=\d\d\b)', ':']
  - ['(?<=\d) ?(?:h|hs|hrs?)\b', ' horas']
  - ['(?<=\d)(?:er[oa]?|r[oa]|d[oa]|t[oa]|v[oa]|m[oa]|n[oa])\b', 'th']
  - ['(?<=[\d ][ap]m) ?-+ ?(?=\d)|(?<=:\d\d) ?-+ ?(?=\d)', ' a ']
  - ['(?<![\d/-])(2[0-4]|1?\d)-(?=(?:2[0-4]|1?\d)\b(?![-/]))', '\1 a ']
  - ['\b(ene|feb|abr|jun|jul|ago|sept?|oct|nov|dic|sr|sra|srta)\.', '\1 ']
  - ['\b(?:dra?|doctora)\b\.?', 'doctor ']
  # The morning, as against tomorrow.
  - ['\b(la|las|esta|(?<!y )media|una|cada) mananas?\b', '\1 matinal']
  - ['\b(de la (?:tarde|noche|matinal)) ((?:y|menos) (?:cuarto|media))\b', '\2 \1']
  - ['\b(las?) una\b', '\1 1']
  - ['\bun[ao]?\b(?= (?:en punto|y media|y cuarto|de la tarde|[ap]m)\b)', '1']
  - ['\bun[ao]? (?:segundo|segundito|momento|momentito|minuto|minutito|instante)\b', 'un momento']
  - ['\bun par de\b', 'dos']
  - ['\b(?:una )?quincena\b', 'dos semanas']
  - ['\b(en|dentro de) (?:quince|15) dias\b', '\1 dos semanas']
  - ['\bmedio dia\b', 'mediodia']
  - ['\bpor ?fa(?:vor|vorcito)?\b', 'porfavor']
  - ['\b(o\.k\b\.?|ok\b|okey\b|okay\b)', 'vale']
  - ['\b(m+[- ]?h+m+|aja|uju|ujum)\b', 'mhm']
  - ['\b(e+h+|e+m+|u+m+|h+m+|mm+|a+h+|oh|ay)\b(?!-)', 'um']
  - ['\b(?:citas|turnos?)\b', 'cita']

numbers:
  rule_sets: [spellout-numbering, spellout-cardinal-masculine, spellout-cardinal-feminine, spellout-ordinal-masculine, spellout-ordinal-masculine-adjective, spellout-ordinal-feminine]
  not_alone: [un, una, cuarto]
  zero_between_digits: []
repeats: {doble: 2, triple: 3}
number_homophones: {un: '1', una: '1', cuarto: '4', sero: '0', cuadro: '4'}

months: [enero|ene, febrero|feb, marzo|mar, abril|abr, mayo|may, junio|jun, julio|jul, agosto|ago, septiembre|setiembre|sept|sep|set, octubre|oct, noviembre|nov, diciembre|dic]
weekdays: [lunes|lun, martes, miercoles|mie, jueves|jue, viernes|vie, 'sabados?|sab', 'domingos?|dom']
fixed_days:
  noche ?buena: [12, 24]
  navidad: [12, 25]
  noche ?vieja|fin de ano: [12, 31]
  ano nuevo: [1, 1]
  dia de (?:los )?reyes: [1, 6]
  san valentin: [2, 14]
  dia (?:internacional )?(?:del trabajador|del trabajo|de los trabajadores): [5, 1]

# The first name of each counts as a sign of spelling, so it must not be an everyday word.
letters:
  a: [alfa]
  b: [bravo, be]
  c: [ce]
  d: [delta, de]
  e: [eco]
  f: [efe]
  g: [ge]
  h: [hache]
  i: [india]
  j: [jota]
  k: [ka, kilo]
  l: [ele]
  m: [eme]
  n: [ene, enie]
  o: [oscar]
  p: [pe]
  q: [cu]
  r: [erre, ere]
  s: [sierra, ese]
  t: [tango, te]
  u: [uniforme]
  v: [uve, ve]
  w: [whisky]
  x: [equis]
  y: [ye]
  z: [zeta, ceta, seta]
letter_example: (?:como en|como de|como|de)
spelling_rewrites:
  - ['[?!]+(?=\w)', '']
  - ['\b(?:uve doble|doble (?:u|ve|uve))\b', 'w']
  - ['\bi griega\b', 'y']
  - ['\bi latina\b', 'i']
  - ['\b(?:be|b) (?:larga|grande|alta)\b', 'b']
  - ['\b(?:ve|v) (?:corta|chica|baja)\b', 'v']
  - ['\bcon (?:acento|tilde)\b', '']
  - ['\bpor favor\b', '']
name_particles: [de, del, la, las, los]
silent_in_spelling: [guion, apostrofo, mayuscula, um, luego, despues]

function_words: >-
  a ahi ahora al algo algun alguna alguno alli antes aqui asi bien buen buena buenas bueno buenos cita claro como con
  cual cuando de del despues dia dias doctor domingo donde el ella ellos en entonces era es esa ese eso esta estaba estan
  este esto estoy favor fue gracias gustaria ha hace hacer hasta hay he hola hoy jueves la las le les lo los lunes manana martes
  mas matinal me mejor mi mia miercoles mio mire mis misma mismo momento mucha muchas mucho muy nada necesita necesito no noche noches nombre
  nos nuestra nuestro o oiga otra otro para perdon perdone disculpe pero poco podemos podria por porfavor porque puede pueden puedo pues que
  queria quien quiere quiero quisiera sabado se senor senora senorita ser seria si sicondicional solo son soy su sus tal tambien
  tarde tardes te tenemos tener tengo tiene tienen todo tu um un una unas unos usted ustedes va vale vamos verdad vez viernes voy y ya yo

agreeable_words: >-
  absolutamente acepto acuerdo adelante adios agendala agendela agradezco amable anotela apunteme bastante cierto
  confirmado confirmar confirme confirmo conviene correcta correcto correctos cuenta dale datos ello encantada encantado estupendo exactamente exacto
  excelente fenomenal funciona genial hagalo hazlo hecho hija hijo ideal listo luego maravilloso mhm muchisimas okay orale parece perfecta perfectamente
  perfecto proceda querida querido queda reserva reservala reservar reserve reservela seguro siga sirve suena supuesto totalmente viene

dangling:
  - '(?:a|al|de|del|el|(?<!\w)la|las|los|un|una|mi|mis|su|para|por|con|en|y|o|pero|porque|que|sicondicional|entre|sobre|desde|hasta|menos|um|quiero|queria|quisiera|necesito|gustaria|tengo|soy|llamo|nombre es|(?<!el )doctor|proximo|doble|hacer|pedir|saber|hablar)(?: [,.?])?$'
not_dangling: ['(?:lo que|eso es lo que|todo lo que) (?:quiero|queria|necesito)(?: [,.?])?$', '^si(?: ,)? quiero(?: [.])?$']

service_words:
  - [check up, checkup, exam, examination, revision, revisiones, chequeo, control, examen, revisar, revisen, dolor de muelas, dolor de muela]
  - [cleaning, hygiene, hygienist, scale and polish, limpieza, limpiezas, limpiar, higiene, profilaxis]
  - [whitening, bleaching, blanqueamiento, blanqueo, blanquear, blanquearme]
  - [implant, implants, implante, implantes]
  - [filling, fillings, empaste, empastes, relleno, calza, caries]
  - [extraction, extraccion, sacar una muela]
  - [vaccination, vaccine, vacuna, vacunas, vacunacion]
generic_service_words: [appointment, consultation, consult, dental, visit, treatment, session, new, patient, standard]
titles: [doctor, senor, senora, sr, sra, enfermera, enfermero, mr, mrs, ms]
generic_site_words: [clinica, consultorio, centro, sede, calle, clinic, office, practice, dental, surgery, centre, center, street, road]
service_names:
  check up: revisión
  checkup: revisión
  exam: revisión
  examination: revisión
  cleaning: limpieza
  hygiene: limpieza
  scale and polish: limpieza
  whitening: blanqueamiento
  implant consultation: consulta de implantes
  consultation: consulta
  filling: empaste
  extraction: extracción
  vaccination: vacunación
  follow up: seguimiento
other_language_names: {castellano: es}
