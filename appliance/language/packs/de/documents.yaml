# For answering from the clinic's German documents. Model-written. ../en/documents.yaml explains each part.

forms:
  money: '(?i)[$£€¢]|\b(?:dollar|euros?|pfund|franken|cent|rappen|usd|gbp|eur|chf|cad|aud|nzd)\b|\b(?:kostet|kosten|preis|\w*gebühr|anzahlung)(?: (?:ist|beträgt|betragen|von|ab))*:? \d+(?![\d ]*(?:%|prozent|stunde|tag|minute))'
  label: '^(?:F|A|Frage|Antwort)\d*[:.]\s+'
  sentence_end: '(?<!\bDr\.)(?<!\bProf\.)(?<!\bmed\.)(?<!\bdent\.)(?<!\bNr\.)(?<![Ss]tr\.)(?<!\bca\.)(?<!\bbzw\.)(?<!\binkl\.)(?<!\bggf\.)(?<!\b\w\.)(?<! \d\d\.)(?<=[.?!])\s+(?=[A-ZÄÖÜ„"])'
  refers_back: '(?:Dies|Diese[rs]?|Er|Beide|Dort|Dafür|Dazu|Dabei|Danach|Sonst|Andernfalls|Ansonsten)\b'
  yes_or_no: '^(?:Ja|Nein|Natürlich|Selbstverständlich|Gerne?)[.,!](?:\s+|$)'
  services: '(?i)leistungen|behandlungen|wir bieten|angebot'
  inline_services: '(?i)(?:wir bieten|(?:leistungen|behandlungen)(?: \w+){0,3} (?:umfassen|sind|gehören)):? (?P<items>(?:[^,.]{3,40}, ){2,}[^,.]{3,40} (?:und|sowie) [^,.]{3,40}?)(?: an)?\.'
  between_items: ' (?:und|sowie) (?!.*,)|, '
and_more: und mehr
stemmer: german

small_talk: >-
  akzeptieren arzt besuch bieten bekomme finde frage fragen genau gelten gilt information informationen irgendwo jemand klinik lautet
  lauten moglich moglichkeit nahe normalerweise ordination passiert patienten praxis regel regeln sagen sieht
  ubrigens uberhaupt wissen wusste zahnarzt

topics:
  - ['mitbringen|mitnehmen|dabei ?haben|unterlagen', 'bringen|mitbringen|\w*ausweis']
  - ['neue[n]? patient\w*|neupatient\w*|aufnahmestopp', 'neue[n]? patient\w*|neupatient\w*']
  - ['zu spat(?: komme\w*)?|verspat\w+|stau', 'zu spat|verspat\w+']
  - ['absag\w+|storn\w+|verpass\w+|versaum\w+|ausfall\w*', 'absag\w+|abzusagen|storn\w+|versaum\w+|ausfall\w*']
  - ['(?:wann|um wie ?viel uhr|wie lange) ~ (?:offnen|geoffnet|offen|auf|schliessen|zu)|\w*(?:offnungs|sprech|ordinations)zeit\w*|offnen|geoffnet|offen|schliessen|geschlossen', 'geoffnet|\w*(?:offnungs|sprech|ordinations)zeit\w*|geschlossen']
  - ['park\w+|auto (?:\w+ )?abstellen|tiefgarage', 'park\w+|tiefgarage']
  - ['adresse|anschrift|wo (?:sind|finde ich|befinden) sie|wo (?:ist|liegt|befindet sich) (?:die|ihre) (?:praxis|ordination)|anfahrt|wie komme ich', 'adresse|anschrift|finden uns|befinde\w+']
  - ['[us] bahn|bus|bahn|zug|tram|strassenbahn|offentliche\w*(?: verkehrsmittel\w*)?|haltestelle', 'bahn|bus|tram|strassenbahn|haltestelle|station']
  - ['rollstuhl\w*|barrierefrei\w*|behindertengerecht|rollator|treppen?|stufen|aufzug|lift|rampe', 'rollstuhl\w*|barrierefrei\w*|stufen\w*|aufzug|rampe']
  - ['zahlungs\w+|bezahlen|zahlen|(?:ec |kredit|debit|bank)?karten?(?:zahlung)?|bar|bargeld', 'bar|bargeld|\w*kreditkarten?|\w*zahl(?:en|ung)']
  - ['\w*versicherung\w*|\w*kassen?|kassenpatient\w*|privatpatient\w*', '\w*versicherung\w*|\w*kassen?']
  - ['wie lange (?:dauert|dauern|braucht)|dauer', 'dauer\w*|minuten|halbe stunde']
  - ['kind|kinder\w*|babys?', 'kinder\w*']
  - ['angst\w*|nervos|narkose|sedierung|lachgas', 'angst\w*|nervos|narkose|sedierung|lachgas']
  - ['telefon\w*|e mail|email|kontakt\w*|erreichen', 'telefon\w*|e mail|email']
  - ['\w*hunde?|haustiere?', '\w*hunde?|\w*tiere?']
