# French. Model-written: a native speaker must review it. ../en/words.yaml explains the notation.
# After the rewrites, elisions are written out ("j'ai" is "je ai", "l'heure" is "le heure") and
# "ne" is gone, so one pattern serves both "il ne respire pas" and "il respire pas".

month_first_in: []

accented_rewrites:
  - ['\bnée?\b', 'nee']
  - ['[«»]', ' ']
  - ['(?<=\d)\s(?=h|:)', ' ']
rewrites:
  - ['\bs[''` ]?il[- ](?:vous|te)[- ]plai[ts]?\b|\bs\.v\.p\b\.?|\bstp\b', 'svp']
  - ['\baujourd[-'' ]?hui\b|\bauj\b|\bajd\b', 'aujourdhui']
  - ['\bd['' ]?(?:accord|acc?)\b|\bo\.k\b\.?|\b(?:ok|okay|okey|oke)\b', 'daccord']
  - ['\bquel ?qu['' ]?un\b|\bqqn\b', 'quelquun']
  - ['\brend(?:ez|e|es)[- ]?vous\b|\br\.d\.v\b\.?|\brdvs\b|\brv\b', 'rdv']
  - ['\bavant-midi\b|\bmatinees?\b|\bmatins\b', 'matin']
  - ['(?<=[a-z])-(?:t-)?(?=[a-z])', ' ']
  - ['\bapres ?midis?\b|\baprem\b', 'apresmidi']
  - ['\bsoirees?\b|\bsoirs\b', 'soir']
  - ['\bweek ?ends?\b', 'weekend']
  # Typed without the apostrophe.
  - ['\b([jcnsml]) ?(?=(?:est|etait)\b)(?<!\bl)|\b(j) ?(?=(?:ai|aimerais|arrive|etouffe|annule|appelle)\b)|\b([nm]) (?=(?:ai|arrive|appelle|importe)\b)', '\1\2\3''']
  - ['\bs''(?=ils?\b)', 'si ']
  - ['\b([jcnsmldt]|qu|jusqu|lorsqu|puisqu|quoiqu)'' ?(?=[a-z])', '\1e ']
  - ['\bjusqu ?(?=au?\b)', 'jusque ']
  - ['\bne(?= le (?:\d|\w+(?: \w+){0,2} (?:janv|fevr|mars|avril|mai\b|juin|juil|aout|septem|octo|novem|decem)))', 'nee']
  - ['\bne\b ?', '']
  - ['\bce est\b', 'cest']
  - ['\best ce que?\b', 'estceque']
  - ['\bcela\b', 'ca']
  - ['\bya\b', 'y a']
  - ['\b(?:chuis|chui|jsuis|chu(?= p[au]))\b', 'je suis']
  - ['\b(?:chais|che)(?= pas)', 'je sais']
  - ['\bpu(?= capable)', 'plus']
  - ['\bpas mal (?=de\b|mal\b)', 'beaucoup ']
  - ['\bpeu[tx] ?etre\b|\bptetre\b', 'peutetre']
  - ['\b(?:ouais|ouai|ouaip|ouip|oue|ui|voui|wi)\b', 'oui']
  - ['\b(?:nan|nenni|no+n+)\b', 'non']
  - ['\b(?:m+ ?h+m+|hum hum|hm hm)\b', 'mhm']
  - ['\b(?:h?e+u+h*(?<!\beu)|hu+m+|h+m+|mm+|a+h+|o+h+|eh (?:bien|ben)|eh|bah|beh)\b', 'euh']
  - ['\b(?:dre?|docteure|doctoresse)\b\.?', 'docteur ']
  - ['\b(janv?|fevr?|avr|juill?|oct|nov|dec|lun|mer|jeu|ven|dim|mme|mlle)\.', '\1 ']
  - ['\bsam\b\.?(?= \d)', 'samedi']
  - ['\bmar\b\.?(?= \d)', 'mardi']
  - ['(?:(?<=\d )|(?<=\d de )|(?<=1er ))sept\b(?! heures)(?:\.(?= \d))?', 'septembre']
  - ['\bune? (?:petite? )?(?:seconde|instant|moment|minute)\b|\bdeux (?:petites )?secondes\b', 'un instant']
  - ['\bseconde?\b', 'deuxieme']
  # Numbers, as Belgium, Switzerland and Central Africa say them, and as people spell them.
  - ['\bseptante\b', 'soixante DIX']
  - ['\bnonante\b', 'quatre vingt DIX']
  - ['\b(?:huitante|octante)\b(?: et(?= un))?', 'quatre vingt']
  - ['DIX (?:et )?une?\b', 'onze']
  - ['DIX deux\b', 'douze']
  - ['DIX trois\b', 'treize']
  - ['DIX quatre\b(?! vingt)', 'quatorze']
  - ['DIX cinq\b', 'quinze']
  - ['DIX six\b', 'seize']
  - ['DIX', 'dix']
  - ['\bquatre vingts?\b', 'quatre vingts']
  - ['\bvingts(?: et(?= un))?(?= (?:une?|deux|trois|quatre(?! vingt)|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize)\b)', 'vingt']
  - ['\bvingts\b', 'vingt s']  # In two pieces, or a dictated "vingts" is respelled.
  - ['(?<!quatre )\b(vingt|trente|quarante|cinquante|soixante) (?=une?\b|(?<=soixante )onze)', '\1 et ']
  - ['\bmil\b', 'mille']
  - ['\bneuf cents(?= [a-z])', 'neuf cent']
  - ['\b(zero|deux|trois|quatre|cinq|six|sept|huit|neuf|1|numero|option|choix)(,? )un\b(?=\W*$|,| (?:un|zero|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|vingt|trente|quarante|cinquante|soixante|svp)\b)|\b(zero )un\b', '\1\2\3 1']
  - ['(?<!et )(?<!vingt )(?<!mille )(?<!cent )\bun(?=,? (?:1|un|zero|deux|trois|quatre|cinq|six|sept|huit|neuf)\b)|(?<=\b1 )un\W*$', '1']
  - ['(?<![a-z\d])(\d\d?)(?:er|ere|re|e|eme|ieme|nde?)\b', '\1th']
  # Times.
  - ['(?<![a-z])([ap])[. ] ?m\b\.?(?<!\ba m\.)', ' \1m']
  - ['(?<=\d) ?([ap])m\b', ' \1m']
  - ['(?<![a-z\d])(\d\d?) ?(?:h|heures?) ?([0-5]\d)(?: ?(?:mn|min))?\b', '\1:\2']
  - ['(?<![a-z\d])(\d\d?) ?(?:h|hrs?|heures?)\b', '\1 heures']
  - ['(?:(?<=\d)|(?<=heures)) du matin\b', ' am']
  - ['(?:(?<=\d)|(?<=heures)) (?:du soir|de le apresmidi)\b', ' pm']
  - ['(?<=heures) ?- ?(?=\d)|(?<=:\d\d) ?- ?(?=\d)', ' a ']
  - ['(?<![\d/-])(\d\d?) ?- ?(?=\d\d?(?: heures|:))', '\1 a ']
  - ['(?<!et )\bune heures?\b(?! (?:qui|que|ou|plus|precise|libre|disponible|differente|pour|de (?:libre|rdv|dispo)))', '1 heures']
  - ['\b(dans|de ici|sous) (?:(?:huit|8) jours|une huitaine(?: de jours)?|huitaine)\b', '\1 1 semaine']
  - ['\b(dans|de ici|sous) (?:(?:quinze|15) jours|une quinzaine(?: de jours)?|quinzaine)\b', '\1 2 semaines']
  - ['(?<=di )en (?:quinze|15)\b', 'dans 2 semaines']
  - ['\bune dizaine de\b', '10']
  # The "à" before an hour, as against the one in "de lundi à jeudi" or "de 9 h à 11 h".
  - ['(?<!heures )(?<!:\d\d )(?<!\bmidi )(?<!demie )(?<!quart )(?<!jusque )(?<!\by )(?<!\bil )(?<!elle )\ba +(?=\d|(?:midi|minuit|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingt)\b)', 'vers ']

numbers:
  rule_sets: [spellout-numbering, spellout-numbering-year, spellout-cardinal-feminine, spellout-ordinal-masculine, spellout-ordinal-feminine]
  not_alone: [un, une]
  zero_between_digits: []
repeats: {double: 2, triple: 3, deux: 2, trois: 3}
number_homophones: {un: '1', une: '1', mais: mai, mes: mai, cette: '7', set: '7', sang: '100', vin: '20', dis: '10', out: aout, joint: juin, marse: mars}

months: [janvier|janv|jan, fevrier|fevr|fev, mars, avril|avr, mai, juin, juillet|juill|juil, aout, septembre, octobre|oct, novembre|nov, decembre|dec]
weekdays: ['lundis?|lun', 'mardis?', 'mercredis?|mer', 'jeudis?|jeu', 'vendredis?|ven', 'samedis?', 'dimanches?|dim']
fixed_days:
  (?:veille|reveillon) de noel: [12, 24]
  (?:jour de |(?<=a )|(?<=apres )|(?<=avant ))noel|noel(?= \d): [12, 25]
  saint sylvestre: [12, 31]
  jour de le an|nouvel an: [1, 1]
  saint valentin: [2, 14]
  fete du travail: [5, 1]
  saint jean baptiste: [6, 24]
  (?<=la )toussaint: [11, 1]

# The first name of each counts as a sign of spelling, so it must not be an everyday word.
letters:
  a: [alpha, ah]
  b: [bravo, be]
  c: [cee, ce]
  d: [delta, de]
  e: [echo, eu]
  f: [effe, ef]
  g: [golf, ge]
  h: [ache, hache]
  i: [india]
  j: [ji]
  k: [ka, kilo]
  l: [aile, ailes, elle, elles]
  m: [emme, aime, em]
  n: [enne, haine]
  o: [eau, oh]
  p: [pe]
  q: [ku, qu]
  r: [erre, air, aire]
  s: [esse, es]
  t: [tango, te]
  u: [uniforme]
  v: [ve]
  w: [whisky]
  x: [ixe, iks]
  y: [igrec]
  z: [zede, zed]
letter_example: (?:comme dans|comme)
spelling_rewrites:
  - ['\bs[''` ]?il[- ](?:vous|te)[- ]pla[iy]t\b|\bsvp\b', '']
  - ['\by a[- ]t[-'' ]il\b|\bil (?:n'')?y a\b', 'est-ce que vous avez']
  - ['\b(?:oui|euh|heu)\b', '']
  - ['\bc['' ]?est\b', 'cest']
  - ['\b([ms])['' ]?(?=(?:appelle|ecrit|epelle)\b)', '\1e ']
  - ['\bdouble[- ]ve?\b', 'w']
  - ['\b[iy][- ]grec\b', 'y']
  - ['\b(?:avec )?(?:une? )?(?:accent(?: (?:aigu|grave|circonflexe))?|trema|cedille)\b|\bsans accent\b', '']
  - ['\btrait d['' ]union\b|\btout attache\b|\ben un seul mot\b', '']
  - ['\bplus loin\b', 'espace']
  - ['(?<![\w-])2 ?(?=(?-i:[A-Z])\b)|(?<=[a-z]-)2 ?(?=(?-i:[A-Z])\b)', 'deux ']
  - ['(?<=\d) heures\b', ' h']
name_particles: [de, du, des, le, la]
silent_in_spelling: [tiret, apostrophe, majuscule, minuscule, et, puis, ensuite]

function_words: >-
  a ai aimerais aimerait allo alors apres apresmidi as au aujourd aujourdhui aura aurais auriez aussi autre aux avais avait avant avec avez avoir
  avons beaucoup besoin bien bon bonjour bonne bonsoir ca car ce cela celle celui ces cest cet cette chez combien comme comment daccord dans de deja
  demain des dimanche dire docteur donc du elle elles en encore es est estceque et etait ete etes etre euh excusez faire fait faudrait
  faut hui ici il ils instant je jeudi jour juste la le les leur lui lundi ma madame mademoiselle mais mardi matin me meme merci mercredi mes moi mon
  monsieur ne nom non nos notre nous on ont ou oui par parce pardon pas peu peut peux plait plus plutot pour pourquoi pourrais pourriez pouvez puis qu quand
  que quel quelle quelles quelque quels qui quoi rdv rendez rien sa samedi se sera serait ses si soir soit son sont souhaite souhaiterais suis sur svp
  te toi tout toute tres tu un une va vais vendredi vers veut veux voila vos votre voudrais voudrait voulais vous vraiment y

agreeable_words: >-
  petit petite cher chere
  absolument accepte accord adore aimable allez allons arrange avance bientot certainement chere cher confirme confirmer confirmez
  conviendra convient correct correcte effectivement entendu evidemment exact exacte exactement excellent faites formidable genial gentil gentille
  ideal impeccable infiniment ira journee magnifique marche merveilleux mhm nickel note notez parfait parfaite parfaitement plaisir pouvez
  prends prenons prie remercie reserve reserver reservez revoir sure super top valide validez volontiers

dangling:
  - '(?:a|au|aux|de|du|des|(?<!ez )le|(?<!ez )(?<!celui )(?<!celle )(?<!suis )(?<!etes )(?<!heure )(?<!jour )(?<!moment )la|les|un|une|mon|ma|mes|votre|pour|par|avec|chez|en|dans|et|ou|mais|que|estceque|si|entre|vers|depuis|jusque|moins|euh|je|cest|voudrais|aimerais|souhaite|voulais|je veux|besoin|(?<!que )je ai|je suis|appelle|nom est|(?<!le )(?<!un )docteur|double|prendre|savoir|parler)(?: [,.?])?$'
not_dangling: ['ce que je (?:voudrais|voulais|veux|souhaite)(?: [,.?])?$', '(?:cest|etes|est|trouve|trouvez|situes?) ou(?: [.?])?$']

service_words:
  - [check up, checkup, exam, examination, controle, controles, controler, examen, bilan, visite de routine, visite annuelle, mal aux dents, mal de dents, mal de dent, rage de dents]
  - [cleaning, hygiene, hygienist, scale and polish, detartrage, detartrages, detartrer, nettoyage, nettoyer, hygieniste]
  - [whitening, bleaching, blanchiment, blanchissement, blanchir, eclaircissement]
  - [implant, implants, implantologie]
  - [filling, fillings, plombage, plombages, obturation, carie, caries]
  - [extraction, arracher, extraire]
  - [vaccination, vaccine, vaccin, vaccins, vacciner]
generic_service_words: [appointment, consultation, consult, dental, visit, treatment, session, new, patient, standard, dentaire, visite, soin, soins, seance]
titles: [docteur, monsieur, madame, mme, mlle, professeur, infirmier, infirmiere, mr, mrs, ms]
generic_site_words: [clinique, cabinet, centre, rue, avenue, dentaire, clinic, office, practice, dental, surgery, center, street, road]
service_names:
  check up: contrôle
  checkup: contrôle
  exam: contrôle
  examination: contrôle
  cleaning: détartrage
  hygiene: détartrage
  scale and polish: détartrage
  whitening: blanchiment
  implant consultation: consultation pour implant
  consultation: consultation
  filling: plombage
  extraction: extraction
  vaccination: vaccination
  follow up: suivi
other_language_names: {flamand: nl}
