# What callers say. Model-written. ../en/words.yaml explains the notation.
# An intent matches only its verb, wherever that stands: `negated` then sees a "nicht" before it,
# and <meant> one after it.

macros:
  question_word: '(?:was|wo|wohin|woher|wann|wer|warum|wieso|wie|wieviel|welche[nmrs]?|(?:um|ab|bis) (?:wann|wie ?viel)|gibt es|(?:kann|konnte|darf|muss|soll|brauche) (?:ich|man)(?= \w+ \w)|(?:haben|hatten|bieten|akzeptieren|sind) sie)'
  visit: '(?:termin|buchung|reservierung|besuch|sprechstunde|<service>)'
  relative: '(?:sohn|sohnes|tochter|kind|kindes|kinder|baby|mann|mannes|ehemann|ehefrau|partner|partnerin|mutter|mama|mutti|vater|vaters|papa|oma|opa|gross(?:mutter|vater)|enkel\w*|bruder|bruders|schwester|tante|onkel|nichte|neffen?|cousine?|freund|freundin|nachbar\w*|schwieger\w+|lebensgefahrt\w+|kleinen?)'
  staff: '(?:mensch|menschen|person|jemand|jemande[mn]|mitarbeiter\w*|rezeption\w*|empfang|anmeldung|personal|sprechstundenhilfe|(?:arzt|zahnarzt)?helferin|praxisteam|praxisleitung|sekretariat|sekretarin|vermittlung|zentrale|kolleg\w+|assistentin)'
  clinician: '(?:doktor|(?:zahn|haus|fach|kinder)?arzt(?:in)?|behandler(?:in)?|dentalhygienikerin|therapeut(?:in)?)'
  want: '(?:mochte|mochten|will|wollen|wollte|brauche|brauchen|braucht|brauchte|benotige|benotigt|(?:hatte|hatten|wurde)(?= (?:\w+ ){0,3}gerne?\b)|suche)'
  my: '(?:mein|unser)(?:e[nmrs]?)?'
  end: '(?=(?: ,)?(?: (?:bitte|danke|jetzt|dann))?(?: ?[,.?]|$))'
  start: '(?:^|(?<=[,.?] ))(?:(?:ahm|also|okay|und|aber|bitte|hallo|nein|ja|na|dann|einfach) (?:, )?)*'
  not: '(?:nicht|nichts|kein\w*|nie|niemals)'
  word: '(?!<not>\b|und\b|aber\b|sondern\b|weil\b)[^ ,.?]+'
  meant: '(?! (?:(?:mochte|will|wollte|muss|brauche|soll|sollen|mussen|brauchen|werde|wollen|ich|wir|sie|ihn|es|den|das|meinen|termin|SERVICE|aber|bitte|doch|gar|lieber|jetzt|noch|eigentlich|auf|ja|auch|naturlich|wirklich|heute|morgen|am|<weekday>) )*(?:<not>)\b(?! (?:am|um|vor|nach|bei|mit|spater|fruher)\b))'
  particle_end: '(?= ?[,.?]|$| (?:und|bitte|weil|danke)\b)'
  assent: '(?:<start>ja|ja(?=(?: bitte| danke| gerne?)?(?: [,.]|$))|jawohl|genau|richtig|korrekt|stimmt|stimmen|passt|passen|okay|einverstanden|in ordnung|gut|prima|super|perfekt|wunderbar|bestens|toll|klasse|top|fein|ideal|ausgezeichnet|hervorragend|fantastisch|klar|naturlich|selbstverstandlich|freilich|sicher|absolut|definitiv|unbedingt|abgemacht|auf jeden fall|<start>(?:sehr )?gerne?(?! (?:eine?n?|am|um|noch)\b)|bestatige|bestatigt|(?:machen|tun) (?:sie|wir) (?:das|es)|mach das|so machen|(?:nehme|nehmen) (?:ich|wir)<end>|ich nehme (?:ihn|den)<end>|das geht|geht klar|ist (?:mir )?recht)'
  agreeable: '(?:ab|abgemacht|absagen|absolut|ahm|alle|alles|als|also|am|an|angaben|ans|auch|auf|aus|ausgezeichnet|bei|bereits|bestatige|bestatigen|bestatigt|besten|bestens|bin|bis|bitte|buchen|da|dabei|dafur|damit|dank|danke|dann|das|definitiv|dem|den|der|die|dies|diese|diesem|diesen|dort|du|ein|eine|einen|einmal|eintragen|einverstanden|er|erreichbar|erreichen|es|fall|fantastisch|fein|fest|fix|freilich|freue|freundlich|freut|fur|ganz|gebucht|geht|genau|gern|gerne|gut|gute|guter|habe|haben|hatte|herrlich|hervorragend|herzlichen|hier|hilfe|hort|ich|ideal|idee|ihn|ihnen|ihre|in|ist|ja|jawohl|jeden|jetzt|kann|klar|klasse|klingt|konnen|korrekt|lieb|liebe|lieben|liebes|los|mach|mache|machen|macht|mal|mein|meine|meinen|mhm|mich|mir|mit|mochte|naturlich|nehme|nehmen|nett|nummer|ofter|okay|ordnung|passen|passt|patient|patientin|perfekt|prima|recht|reservieren|richtig|ruhig|schon|sehr|selbstverstandlich|sicher|sie|sind|so|soll|stimmen|stimmt|stornieren|super|tag|termin|toll|top|tragen|tun|um|unbedingt|und|uns|unter|verbinden|verbindlich|vielen|vielmals|vollig|vollkommen|war|ware|waren|wiederhoren|will|wir|wunderbar|wurde|zum|zur)'

routes:
  person:
    - '(?:mit )?(?:(?:eine[mrn]?|de[mrn]|die|das|echte[nr]?|richtige[nr]?|ihre[mr]?) )*<staff>(?: <word>){0,4} (?:sprechen|reden|verbinden|verbunden|telefonieren)<meant>'
    - '(?:verbinde\w*|stellen sie|geben sie|gib|holen sie|hol) (?:<word> ){0,6}<staff>|(?:verbinden|weiterverbinden|durchstellen|weiterleiten)(?: sie)? mich<meant>|mich (?:<word> ){0,2}(?:verbinden|weiterverbinden|durchstellen|weiterleiten)|stellen sie mich (?:<word> ){0,2}durch'
    - '<start>(?:(?:eine?|einen|die|den|der|zur|zum|echte[nr]?) )*(?:mensch|menschen|person|mitarbeiter\w*|rezeption\w*|empfang|anmeldung|vermittlung|zentrale|personal|sprechstundenhilfe)<end>'
    - '<want> (?:<word> ){0,2}(?:eine[nm]?|die|den|zur|zum) (?:echte[nr]? |richtige[nr]? )?(?:menschen|person|mitarbeiter\w*|rezeption|empfang|anmeldung)|nicht mit (?:eine[mr] |de[mr] )?(?:maschine|roboter|computer|automaten|ki|band)'
  professional:
    - '(?:hier|bin|rufe|spricht|melde) ~~ (?:von der|vom|aus der|aus dem) (?:\w+ )?(?:\w*apotheke|\w*krankenhaus|\w*spital|klinikum|\w*labor|polizei|pflege(?:heim|dienst)|altenheim|krankenkasse|jugendamt|gesundheitsamt)(?! (?:entlassen|uberwiesen|geschickt))'
    - '(?:hier (?:ist|spricht)|ich bin) (?:die |der |das )?(?:\w+ )?(?:\w*apotheke|apotheker\w*|\w*labor|\w*krankenhaus|polizei|sozialarbeiter\w*|hebamme)(?<!im krankenhaus)|hier (?:ist|spricht) doktor \w+|gemeinsame[nr]? patient\w*|(?:einen|eine|einem|einer) ihrer patient\w+'
  relay: ['relay|relaisdienst|telefonvermittlung\w*|vermittlungsdienst|(?:schrift|gebarden\w*)dolmetsch\w+|ich (?:bin (?:der |die )?dolmetscher\w*|dolmetsche)']
  results: ['\w*ergebnis\w*|\w*befund\w*|resultate?|(?:blut|labor)werte|(?:rontgen\w*|biopsie|abstrich) ~ (?:da|fertig|zuruck)']
  refill:
    - '\w*rezepte?s?|verschreib\w+|nachbestell\w+|(?:\w*tabletten|medikamente?|insulin|antibiotika) ~ (?:alle|aus|ausgegangen|aufgebraucht|leer|zur neige)<end>|brauche (?:neue|wieder|mehr) (?:\w*tabletten|medikamente)'
  complaint:
    - 'beschwerde|beschweren|beschwere|reklam\w+|unzufrieden|nicht zufrieden|verargert|unverschamt\w*|frechheit|unfreundlich\w*|(?:zu ?viel|doppelt|falsch) (?:\w*berechnet|abgerechnet|abgebucht|verrechnet)|geld zuruck|ruckerstattung|schlecht behandelt'
  no_transcription: ['(?:nicht|kein\w*|ohne|widerspreche|stoppen sie) (?:\S+ ){0,6}(?:aufgezeichnet|aufzeichn\w+|aufgenommen (?:wird|werden)(?<!patient aufgenommen werden)|(?:ton)?aufnahme|mitgeschnitten|mitschnitt|mitschneiden|mitgeschrieben|transkri\w+)|(?:aufzeichnung|aufnahme) ~ (?:nicht|stoppen|beenden|ausschalten)|(?:zeichnen|nehmen) sie (?:das|mich|dieses gesprach|das gesprach) ~ nicht auf']
  benefits:
    - '(?:ubernimmt|zahlt|bezahlt|deckt|erstattet) ~ (?:\w*versicherung|\w*kasse)|(?:\w*versicherung|\w*kasse) ~ (?:ubernimmt|ubernommen|zahlt|bezahlt|deckt|erstattet)|abgedeckt|kassenleistung|selbstbehalt|selbstbeteiligung|eigenanteil|zuzahlung|kostenubernahme'
  language: ['(?:<want>|mit) (?:eine[nm]? )?(?:dolmetscher\w*|ubersetzer\w*)|(?:spreche|verstehe|kann) (?:\w+ )?(?:kein|nicht gut|kaum) deutsch']

# These see the words as they were typed, so "oe" is not yet "o".
language_requests:
  anywhere:
    - '(?:sprechen|reden|koe?nnen|verstehen) (?:sie|wir)(?: auch| bitte| vielleicht| mit mir)*(?: auf)? <language>|(?:sprichst|kannst) du(?: auch)? <language>|ich (?:spreche|rede|kann|verstehe)(?: nur| besser| lieber| leider)* <language>'
    - '(?<!kein )(?<!nicht )(?<!nicht auf )(?<!der )(?<!die )<language>(?: mit mir)? (?:sprechen|reden|weitermachen|weiter)|(?<!nicht )auf <language>(?: ,)? bitte|(?:bitte|lieber|das|es|auch) auf <language>|^(?:bitte )?(?:auf )?<language>(?: ,)? bitte$|^(?:auf|bitte) <language>$|(?:zu|auf) <language> (?:wechseln|umstellen|umschalten)'
  at_the_start: ['^(?:(?:hallo|guten tag|ja|nein|bitte)(?: [,.])? )*<language>$']

controls:
  robot:
    - '(?:sind sie|bist du|ist das|ist da|(?:spreche|rede|telefoniere) ich (?:\w+ )?mit) (?:(?:eine?[mr]?|echte[rn]?|richtige[rn]?|etwa|eigentlich|denn|uberhaupt|wirklich) )*(?:roboter|maschine|computer|automat\w*|bot|ki|kunstliche\w*|mensch|menschen|person|echt|band|anrufbeantworter)'
    - 'mit wem (?:spreche|rede) ich|wer (?:spricht|ist) da|wer (?:sind sie|bist du)'
  slower: ['langsamer|(?:sprechen|reden) sie ~ langsam|bitte langsam|(?:zu|nicht so) schnell']
  repeat:
    - 'wiederhol\w+|(?:noch ?mal|noch einmal) (?:\w+ )?(?:sagen|vorlesen|nennen)|(?:sagen|lesen) sie ~ (?:noch ?mal|noch einmal)|nicht (?:\w+ )?(?:verstanden|gehort|mitbekommen)|verstehe (?:sie |das )?(?:nicht|schlecht)|(?:was|wie) (?:haben sie|hast du) (?:\w+ )?gesagt|wie war das|wie bitte|lauter'
    - '^(?:entschuldigung|verzeihung|was|wie|ha|(?:bitte )?(?:noch ?mal|noch einmal))(?: ,)?(?: bitte)?(?: [?.])?$|^bitte \?$'
  wait: ['(?<!\bim )moment|<start>(?:warten sie|warte)(?: (?:mal|kurz|bitte))*<end>|(?:lassen sie|lass) mich ~ (?:\w*schauen|\w*sehen|uberlegen|nachdenken|holen|\w*gucken)|(?:muss|will) (?:\w+ )?(?:kurz|mal|eben|schnell) ~ (?:\w*schauen|nachsehen|uberlegen|holen|\w*gucken)|ich (?:schaue?|gucke?|hole) (?:mal|kurz|eben|schnell)|bleiben sie (?:\w+ )?dran']
  start_over: ['von vorne?|von anfang an|neu (?:anfangen|beginnen|starten)']
  never_mind:
    - 'vergessen sie (?:es|das)(?! nicht)|vergiss (?:es|das)|(?:hat sich|schon) erledigt|lassen (?:sie|wir) (?:es|das|ihn|den termin)(?: (?:bitte|lieber|einfach|doch|so|sein|gut|stehen|bleiben))*<end>|lass (?:es|mal|gut sein)<end>|anders uberlegt<end>|<start>(?:lieber |doch |bitte )*(?:nicht|nichts) (?:absagen|stornieren|buchen|andern|verschieben)<end>|termin (?:\w+ ){0,2}behalten|^(?:nichts|stopp?|abbrechen|abbruch)<end>'
  help: ['was (?:konnen sie|kannst du)(?: (?:alles|denn|so|tun|machen|fur mich))*(?= \?|$)|was kann ich (?:hier )?(?:sagen|machen|tun) \?|wie funktioniert das(?: hier)?<end>|^hilfe<end>']
  goodbye: ['(?:auf )?wieder(?:horen|sehen|schauen|luge)|tschu+ss?i?|tschau|ciao|ade|adieu|baba|pfiat \w+|das (?:war|ware|ist) (?:(?:dann|schon|auch|soweit) )*alles(?! (?:richtig|korrekt|gut|in ordnung|so))|das (?:war|ware) es(?: (?:dann|schon|auch))*<end>|(?:sonst|weiter) nichts|nichts (?:mehr|weiter)<end>|schonen (?:tag|abend)|schones wochenende|verwahlt|(?:rufe|melde mich) spater']
  hello: ['^(?:(?:hallo|hi|hey|servus|ahm|horen sie mich|sind sie (?:noch )?da|ist da jemand|(?:ich )?bin (?:noch|wieder) (?:da|dran)|[,.?]) ?)+$']

intents:
  move:
    - '(?:verschieben|verlegen|umbuchen|umlegen|vorverlegen|vorziehen|umzubuchen|vorzuverlegen|verschiebe|verlege|schieben|(?:termin)?(?:verschiebung|verlegung)|terminanderung|umbuchung)<meant>'
    - '(?:(?<=termin )|(?<=SERVICE ))(?:<word> ){0,8}(?:andern|tauschen|legen|verschoben|verlegt)<meant>|andern(?= sie (?:<word> ){0,2}termin\b(?! (?:\w+ )?nicht))|buchen(?= sie (?:<word> ){1,6}um<particle_end>)'
    - '(?<=mein )termin(?= (?:<word> ){0,4}(?:passt|geht|klappt) (?:<word> ){0,3}nicht\b(?!.*(?:absag|storn|\bab\b)))'
  cancel:
    - '(?:absagen|abzusagen|stornieren|storniere|canceln|annullieren|abbestellen|abmelden|terminabsage|terminstornierung)<meant>|^(?:eine )?(?:absage|stornierung|storno)<end>'
    - 'sagen?(?= (?:<word> ){1,9}ab<particle_end>)|(?:(?<=termin )|(?<=SERVICE ))(?:<word> ){0,6}(?:streichen|loschen|abgesagt werden|storniert werden)<meant>|(?:streichen|loschen)(?= sie (?:<word> ){0,2}<visit>\b(?! (?:\S+ ){0,3}nicht))'
    - 'kann(?= (?:<word> ){0,3}(?:<my>|zum|den) <visit> (?:<word> ){0,5}nicht (?:wahrnehmen|einhalten|kommen)\b(?!.*(?:verschieb|verleg|umbuch)))|brauche(?= (?:meinen|den) termin (?:<word> ){0,3}nicht mehr)'
  lookup:
    - '(?:wann|um wie ?viel uhr|welche[mn]? tag) (?:\w+ )?(?:ist|war|habe ich|haben wir|hat) (?:<word> ){0,3}(?:<my>|der|den|ihren|seinen) (?:nachste[nr]? )?<visit>(?<!der nachste termin)|wann (?:<my>|der|ich (?:meinen|den)) (?:nachste[nr]? )?<visit>|wann (?:bin ich|sind wir) ~ (?:dran|eingetragen|bestellt)|wann ich (?:\w+ )?(?:kommen soll|dran bin|bestellt bin)|wann (?:habe ich|hat <my> \w+) ~ termin'
    - '<my> (?:nachsten )?termin (?:<word> ){0,2}(?:vergessen|bestatigen|\w*prufen|nachschauen|nachsehen|abfragen|erfragen)|habe ich (?:<word> ){0,4}einen termin|ob ich (?:<word> ){0,4}termin habe|(?:steht|gilt) mein termin|welche termin habe ich'
  # Asking for a call back uses up no words, so that "ja, bitte zurückrufen" is not a plain yes.
  message: ['(?:nachricht|mitteilung|notiz) (?:<word> ){0,4}(?:hinterlassen|dalassen|aufnehmen|weitergeben)<meant>|ausrichten|richten sie ~ aus|(?=(?:ruckruf|zuruckrufen|zuruckgerufen)\b)|^(?:ruckruf|zuruckrufen)|rufen(?= sie mich (?:<word> ){0,2}zuruck\b)']
  services: ['(?:welche|was fur) (?:\w*leistungen|behandlungen|angebote)|was bieten sie (?:\w+ ){0,2}an|ihre leistungen']
  insurance: ['welche \w*(?:versicherung|kasse) ~~ (?:hinterlegt|gespeichert|eingetragen|vermerkt|fur mich|habe ich|akte)|<my> \w*(?:versicherung|kasse)|(?:wie|wo) bin ich (?:\w+ )?versichert']
  price: ['(?:was|wie ?viel) (?:<word> ){0,5}(?:kostet|kosten|verlangen|berechnen)|kostet|wie teuer|preise?|preisliste|(?:die|welche) kosten|kosten fur|tarife?']
  book:
    - '(?:buchen|reservieren|vereinbaren|ausmachen|abmachen|auszumachen|terminvereinbarung|terminanfrage|terminwunsch|terminbuchung)<meant>(?! sie (?:<word> ){0,5}<not>\b)'
    - '<want> (?:(?:ich|wir|gerne?|bitte|auch|noch|mal|wieder|dringend|nur|einfach|eine?n?|neuen|weiteren|zur|zum) )*<visit><meant>(?! (?:<word> ){0,6}<not> (?:mehr|buchen|machen|vereinbaren|absagen|stornieren|verschieben))'
    - '<want>(?= (?:<word> ){1,8}(?:einen (?:\w+ )?termin|eine SERVICE|zur SERVICE)\b<meant>)|(?<=einen )termin(?= (?:<word> ){0,7}(?:machen|bekommen|kriegen|haben(?! sie)|geben)\b<meant>)|(?:geben|machen) sie (?:mir|uns) (?=(?:<word> ){0,5}<visit>)'
    - 'tragen(?= sie (?:mich|uns|ihn|sie) (?:<word> ){0,8}ein<particle_end>)|(?<=mich )(?:<word> ){0,6}(?:eintragen|anmelden|registrieren)<meant>|vorbeikommen<meant>|suche (?:einen|eine) (?:neuen? )?<clinician>|(?:<want>|muss|kann ich)(?= (?:<word> ){0,4}(?:zum|zur|zu) (?:frau |herrn )?<clinician>\b<meant>)'
    - '(?:haben sie|hatten sie|gibt es|ist)(?= (?:<word> ){0,6}(?:einen termin|freie[nr]? termin|(?:termin|etwas|was|platz) frei)\b)|^(?:einen |ein |neuer )?termin<end>|bin (?:ein |eine )?(?:neue[r]? |neu ?)patient\w*|(?:sich|mir) (?:<word> ){0,3}(?:ansehen|anschauen) lassen'
negated:
  - '(?:nicht|nichts|kein|keine[nmr]?|nie|niemals|keinesfalls|auf keinen fall|ohne|ausser|(?:an)?statt|weder)(?: (?:mehr|gleich|unbedingt|einfach|ganz|wieder|den|die|der|das|eine[nmr]?|meinen?|neuen|termin|SERVICE|#|bei|mit|zu|zum|zur|fur|von))*$'
  - 'nicht (?:, )?dass (?:[^ ,.?]+ ?){0,5}$|nicht vor (?:, )?(?:[^ ,.?]+ ?){0,4}$|keinen (?:neuen )?termin (?:am|fur|um|morgen|heute)(?: [^ ,.?]+){0,2}$'
before_clinician: ['(?:bei|mit|zu|lieber|nicht|ausser)$']
before_a_name: ['(?:bei|mit|zu|lieber)(?: frau| herrn?)? doktor$|(?:bei|zu) (?:frau|herrn)$']
not_a_service: ['kontrollieren (?:, )?(?:ob|wann)']

answers:
  'yes': ['<assent>|^(?:bitte )?(?:buchen|absagen|stornieren)(?: sie)?(?: (?:das|es|ihn|den|termin|bitte))*(?: [.])?$|^(?:ich )?war (?:ich )?schon']
  'no':
    - 'nein|niemals|noch nie|keinesfalls|auf (?:gar )?keinen fall|falsch\w*|verkehrt|(?:ein )?andere?s? ?mal|andermal|kein (?:interesse|bedarf)'
    - '(?:(?:passt|stimmt|geht|klappt|kann|will|mochte|brauche|nehme|machen|tun|buchen|naturlich|sicher|absolut|definitiv|lieber|besser|eher|leider|doch|bitte|noch|gar|so) (?:[^ ,.?]+ ){0,3}|^)nicht(?! (?:\w+ )?(?:sicher|sagen|schlecht|verstanden|gehort)\b)(?<!weiss noch nicht)(?<!weiss es noch nicht)(?<!weiss ich noch nicht)(?: (?:so|ganz|wirklich))?(?: (?:gut|richtig|korrekt|okay|in ordnung|einverstanden|ideal|recht|passen))?'
    - 'nicht (?:so |ganz |wirklich )?(?:gut|richtig|korrekt|okay|in ordnung|einverstanden|ideal|recht|passen|notig|moglich|buchen|absagen|stornieren)|(?:passt|ist|ware) (?:\w+ ){0,3}(?:schlecht|ungunstig)(?<!nicht schlecht)'
  qualifier:
    - 'aber|jedoch|allerdings|obwohl|ausser|sondern|wenn|falls|sofern|lieber|besser|eher|eigentlich|doch|stattdessen|vielleicht|jein|naja|nicht|andere\w*|fruher|spater|moment'
    # German qualifies with small everyday words, so beside a yes every word must be a harmless one.
    - '^(?=.*\b<assent>\b).*?\b(?!<agreeable>\b)[a-z]+'
    - '(?:passt|stimmt|geht) so (?:la la|halb)|(?:kann|soll|wurde) (?:schon )?(?:gut )?(?:stimmen|sein)|schon gut|^(?:so )?ist (?:schon )?gut(?: ,)? danke|ich (?:will|mochte) (?:das )?(?:mal|jetzt mal)|das ist ja (?:ein|eine)|mein (?:mann|termin)|ja (?:, )?ja (?:, )?schon|mal so|alles gut|mir geht es|sie sind gut|(?:^|(?<=, ))(?:bin ich|ist das|ist es|sind sie)'
  changing_question: ['aber|lieber|besser|statt\w*|\w*ander\w+|fruher|spater|vorher|zuerst|erst|bevor|wenn|falls|oder|doch|\w*schieben|verlegen|uberleg\w+|nachdenken|warten|gesagt|meinen sie|sicher|wirklich|nicht|kein\w*|richtig|stimmt|frau|mann|arztin|verbindlich|muss (?:ich|das)|absagen|stornieren|zuruckrufen|melden|fragen|welche\w*|wann|wem|wer']
  asked_back: ['^(?:\w+ (?:, )?){1,3}\?|^(?:ist|geht|passt|stimmt|ware) (?:das|es)(?! (?:so )?(?:ist|geht|passt))|^(?:sind sie|wirklich|echt)']
  harmless: ['kein (?:problem|thema)|keine einwande|nichts dagegen|warum (?:auch )?nicht|wieso nicht|sonst nichts|wenn sie so (?:nett|freundlich|lieb) (?:sind|waren)']
  backchannel: ['^(?:(?:mhm|ahm|okay|ja|gut|genau|alles klar|verstehe|richtig|so|[,.]) ?)+$']
  thanks: ['danke|dank|bedanke|vergelts gott|sehr (?:nett|freundlich|lieb)']

picks:
  other_day: ['(?:andere[nrms]?|weitere[nr]?) (?:tag|tage|tagen|datum|wochentag)']
  first: ['1th (?:termin|option|vorschlag|moglichkeit|zeit|uhrzeit|<clinician>)(?! (?:frei|der|den))|(?:nummer|option) 1|(?:(?<=^)|(?<=\bde[nr] )|(?<=\bdie )|(?<=\bdas ))(?<!, de[nr] )(?<!tag de[nr] )1th(?:<end>|(?= (?:passt|ist|ware|nehme|klingt|geht)))|(?<=, )(?<!tag , )(?<!woch , )de[nr] 1th<end>|(?:de[nr]|die|das) (?:fruhere|erstere)n?']
  second: ['2th (?:termin|option|vorschlag|moglichkeit|zeit|uhrzeit|<clinician>)|(?:nummer|option) 2|(?:^|(?<!tag , )(?<!woch , )(?<!tag )(?<!woch )(?:de[nr]|die|das) )2th(?:<end>|(?= (?:passt|ist|ware|nehme|klingt|geht)))']
  third: ['3th (?:termin|option|vorschlag|moglichkeit|zeit|uhrzeit|<clinician>)|(?:nummer|option) 3|(?:^|(?<!tag , )(?<!woch , )(?<!tag )(?<!woch )(?:de[nr]|die|das) )3th(?:<end>|(?= (?:passt|ist|ware|nehme|klingt|geht)))']
  fourth: ['4th (?:termin|option|vorschlag|moglichkeit)|(?:nummer|option) 4']
  fifth: ['5th (?:termin|option|vorschlag|moglichkeit)|(?:nummer|option) 5']
  middle: ['mittlere[nr]?|in der mitte(?! de[rs])']
  last: ['(?:de[nr]|die|das) (?:letzte|letztere|spatere|spateste)n?(?: (?:termin|option|vorschlag|moglichkeit|zeit|uhrzeit)|<end>|(?= (?:passt|ist|ware|nehme|klingt|geht)))']
  later: ['zu fruh|(?<!oder )(?<!wochen )(?<!tage )spater(?:e[nrs]?)?(?! (?:als|am|heute|an\b|noch))|danach']
  earlier: ['zu spat|(?<!oder )fruher(?:e[nrs]?)?(?! (?:als|am|nachmittag|abend|vormittag|morgens))|davor']
  other: ['(?:andere|weitere)[nrs]? (?:termin|zeit|zeiten|uhrzeit|uhrzeiten|vorschlag|vorschlage|moglichkeit\w*|option\w*)|(?:etwas|was) anderes|keine[rns]? (?:davon|von)|weder noch|alternativen?|was (?:\w+ ){0,2}sonst']
  any: ['egal(?! wann)|wurscht|wurst|einerlei|ist mir gleich|irgendeine?[rnm]?|irgendwer|irgendjemand\w*|beliebig\w*|keine (?:praferenz|vorliebe)|spielt keine rolle|(?:jede[rs]?|beides|beide) (?:ist|sind|passt|passen|geht|gehen)|wer (?:gerade |auch )?(?:frei ist|zeit hat|immer)|wie sie (?:wollen|mochten|meinen)|suchen sie aus']
  described: ['(?:den|der)(?: termin)? (?:am|vom|um)']
asks_for_more: ['(?:etwas|was|bisschen|einen|noch) (?:fruher|spater)\w*']

subjects:
  other: ['(?:fur|von|wegen|um|termin|mit) <my> (?:(?:kleine|altere|jungere|alteste|jungste)[nr]? )?(?P<who><relative>)', '<my> (?:kleine[r]? )?(?P<who><relative>) (?:braucht|brauchte|benotigt|hat|hatte|mochte|will|muss|soll)', '(?:hat|braucht|kann|mochte|wurde|will) (?:gerne? )?<my> (?P<who><relative>)', '(?:fur|^) ?(?P<who>jemand(?:en)? ander\w+|eine andere person|einen angehorigen)', 'im (?:auftrag|namen) (?:von )?(?:<my> )?(?P<who>\w+)']
  self: ['fur mich|<my> (?:nachste[nr]? |eigene[nr]? )?(?:<visit>|\w*versicherung|\w*kasse|zahne)|(?:ich habe|habe ich) (?:\w+ ){0,3}einen termin|^(?:ich|mich)(?: selbst| selber)?<end>|ich bin (?:der|die) patient\w*|(?:tragen|buchen) sie (?:mich|mir)|bin ich']
same_relative: {mama: mutter, mutti: mutter, papa: vater, vaters: vater, ehemann: mann, mannes: mann, sohnes: sohn, kindes: kind, bruders: bruder, grossmutter: oma, grossvater: opa}

new_patient: ['(?:bin|ist|sind|als) (?:(?:ein|eine|hier|ganz|noch|bei ihnen) )*(?:neu(?: ?patient\w*)?|neue[r]? patient\w*)|^neu(?:e[r]?)? ?patient\w*|noch (?:nie|nicht) (?:\w+ )?(?:bei ihnen|da|dort|hier|in ihrer praxis)|(?:das|zum) 1th mal|1th besuch|(?:noch )?kein(?:e)? patient\w*|nicht (?:registriert|angemeldet)']
existing_patient: ['(?:schon|bereits) (?:(?:mal|einmal|ofter|oft|lange|seit \w+) )*(?:patient\w*|bei ihnen|da|dort|hier|registriert)(?<!bin schon da)|(?:bestands|stamm)patient\w*|nicht neu|kein(?:e)? neue?r? ?patient\w*']

wrong:
  name: ['\w*name (?:ist |war )?(?:\w+ )?(?:falsch|stimmt nicht|nicht richtig)|falsche[nr]? (?:\w*namen?|patient\w*|person)|nicht mein name|das bin (?:ich nicht|nicht ich)|falsch (?:geschrieben|buchstabiert)|namen (?:andern|korrigieren)|^(?:de[rn]|meine?n?) \w*namen?<end>']
  birth_date: ['geburts(?:datum|tag|jahr) (?:ist )?(?:falsch|stimmt nicht|nicht richtig|andern|korrigieren)|(?:falsche[s]?|nicht mein) geburts\w+|^(?:das|mein) geburtsdatum<end>']
  phone: ['\w*nummer (?:ist )?(?:falsch|stimmt nicht|nicht richtig|andern|korrigieren)|(?:falsche|andere[nr]?|nicht meine) \w*nummer|^(?:die|meine) \w*nummer<end>']
  clinician: ['(?:andere|falsche)[nr]? <clinician>|<clinician> (?:wechseln|andern)|(?:bei|zu) jemand(?:em)? ander\w+|^(?:de[rn]|die) <clinician><end>']
  service: ['(?:andere|falsche) (?:behandlung|leistung)|(?:behandlung|leistung) andern|^die (?:behandlung|leistung)<end>']
  when: ['(?:uhrzeit|zeit|tag|datum) (?:ist )?(?:andern|falsch|stimmt nicht|passt (?:mir )?nicht)|falsche[nrs]? (?:uhrzeit|zeit|tag|datum)|^(?:die|de[rn]|das) (?:uhrzeit|zeit|tag|datum)<end>']

questions:
  # "Aber" stays with what came before it, so that it still qualifies a yes.
  clause_start:
    - '(?<=[.?] )(?!(?:aber|nur|wenn|falls|oder|allerdings|vorher|zuerst|erst|moment)\b)\w+|(?<=, )und'
    - '(?:(?<=, )(?:und )?|(?<=\w )und |(?<=aber ))(?<!wissen , )(?<!sagen , )(?<!fragen , )(?<!vergessen , )<question_word>'
  asks: ['^(?:(?:und|auch|ahm|aber|also|bitte|entschuldigung|sagen sie|ubrigens) (?:, )?)*<question_word>', '\?$', 'wissen|wusste|eine frage|fragen (?:, )?(?:ob|wie|wo|was|wann)|informationen|auskunft|(?:ihre|die) (?:adresse|anschrift|offnungszeiten|sprechzeiten)']
  about_clinic: ['offnen|geoffnet|offen|schliessen|geschlossen|machen sie ~ (?:auf|zu)<end>|haben sie ~ auf<end>|\w*(?:offnungs|sprech|ordinations)zeit\w*|arbeiten sie|treppen?|stufen|aufzug|lift|anzahlung|bezahlen|zahlen|\w*zahlung|\w*(?:regel|beding|richtlinie|frist|gebuhr)\w*|wie (?:lange|oft|fruh|kurzfristig)|bis wann ~ (?:absagen|stornieren)|was passiert|wenn ich ~~ (?:absage|verpasse|versaume)|mitbringen|mitnehmen|park\w+|adresse|anschrift|rollstuhl\w*|barrierefrei\w*|akzeptieren|(?:nehmen|behandeln) sie ~ (?:patienten|kinder|\w*karten?)|(?:vor|nach) (?:de[mr]|meine[mr]|eine[mr]) <visit>|beinhaltet|weh|zu spat komme|verspat\w+|erinnerung|uberweisung|nuchtern|online']
  addresses_clinic: ['(?:haben|bieten|machen|nehmen|akzeptieren|verkaufen|sind) sie|bei ihnen|ihre[rnm]?']
  availability: ['frei|freie[nrs]?|verfugbar|etwas|platz|moglich|wie (?:ware|ist|sieht|schaut) es|was ist mit|geht|ginge|passt|klappt|(?:kann|konnte|konnen|konnten) (?:ich|wir) ~ (?:kommen|haben|machen|bekommen|nehmen|versuchen|probieren)|(?:haben|hatten) sie|gibt es|lieber|stattdessen|^und']
  request_words: >-
    frei freie freien verfugbar platz moglich moglichst eventuell liebsten besten besser ideal passt passen klappt
    versuchen probieren buchen bekommen kriegen geben zeit uhrzeit datum fruh spat gegen circa ungefahr herum rum
    sieht schaut zahn zahne zahnen zahnarzt arzt besuch routine normale sagen meinte dringend mhm prima super perfekt
    stattdessen eher bevorzugt irgendwie benotige wegen professionelle

names:
  lead_in: ['(?:(?:mein|sein|ihr|der|den) )?(?:(?:vollstandiger?|voller?) )?(?:vor|nach|familien)?namen?(?: des patienten| der patientin)?(?: ist| lautet)?|(?:ich|er|sie) heiss[et]|heiss[et]|ich bin|hier (?:ist|spricht)|(?:das|es) (?:ist|ware)(?: fue?r)?|(?:das )?schreibt (?:sich|man)|geschrieben|(?:ich )?buchstabier\w+|am apparat|auf(?= den namen)|fue?r|hier|und|ja|nein|also|klar|gerne?|okay|ae?hm?|hallo|guten (?:tag|morgen)|bitte|danke|entschuldigung|natue?rlich|herrn?|frau|leerzeichen|neues wort|meine?n? <relative>']
  # Nouns have capitals too, so a name follows only these words, and does not end like a noun.
  introduced:
    self: '\b(?i:ich heisse|mein name ist|hier ist|hier spricht|ich bin) (?:(?:die|der|Frau|Herr) )?(?P<name>(?!\w*(?:patient|mitglied|versicherte|apotheke|praxis))[A-Z][a-z''][\w''-]*(?:(?: von| van| zu| de| der| den)* (?!\w*(?:atient|itglied|potheke|ersicherte))[A-Z][\w''-]+){1,3})|(?i:ich heisse|mein name ist) (?P<lower>[\w''-]+ [\w''-]+)|(?P<first>[A-Z][\w''-]+ [A-Z][\w''-]+),? (?:ist )?(?:mein Name|am Apparat|hier(?=[,.]))'
    other: '\b(?i:(?:er|sie) heisst|(?:sein|ihr) name ist|auf den namen|namens|fue?r|sohn|tochter|mann|meine frau|mutter|vater),? (?:(?:Frau|Herrn) )?(?P<name>(?!\w+(?:ung|termin|ontrolle|hygiene|laxe|ungen|schmerzen)\b)[A-Z][a-z''][\w''-]*(?:(?: von| van| de| der| den)* (?!\w+(?:ung|termin|ontrolle|hygiene|laxe|ungen|schmerzen)\b)[A-Z][\w''-]+){1,3})'
  born: ['geboren(?: am)?|geburts(?:datum|tag)(?: ist)?(?: der| am)?']
  postcode: ['(?:postleitzahl|plz)(?: ist| lautet)?(?: die)?']
  date: ['\d\d?(?:th)? (?:<month>|\d\d?th)(?: ,)? \d\d(?: ?\d\d)?(?! uhr)|\d+[-/.]\d+[-/.]\d+']
  date_begins: '(?<=\w\w)[ ,.]+(?:und )?(?:(?:mein|sein|ihr|das) |(?:ich bin|er ist|sie ist) )?(?:geboren|geb\b|geburts|(?:am |der )?\d|(?:am |der )?\w+te[nr]? (?:jan|feb|mae?rz|apr|mai|ju[nl]|aug|sep|okt|nov|dez|\w+te[nr]\b))'
