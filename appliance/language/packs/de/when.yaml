# Spoken dates and times. Model-written. ../en/when.yaml explains the rules.
# "Morgens" is the morning and "morgen" is tomorrow: words.yaml has told them apart.

macros:
  dom: '(?:3[01]|[12]\d|0?[1-9])'
  year: '(?:19|20)\d\d'
  hour: '(?:2[0-4]|[01]?\d)'
  unit: '(?P<in_days>(?:werk|arbeits)?tag(?:e|en|es)?)|(?P<in_weeks>wochen?)|monat(?:e|en|s)?'
  count: '(?P<n>\d{1,3}|eine[mrns]?|(?P<few>einigen?|wenigen?))'
  not_a_time: '(?! uhr\b|[:.]\d)'
  counted: '(?:personen|leute|jahren?|monaten?|wochen?|tagen?|stunden?|minuten|mal|zahnen?|termin|dollar|euro|franken|pfund|prozent|kindern?|fragen?)'
  coming: '(?:nachste|kommende|folgende)[nmrs]?'
  this: 'diese[nmrs]?'
  past: '(?:letzte|vorige|vergangene)[nmrs]?'
  which: '(?:(?P<after_next>ubernachste[nmrs]?)|(?P<next><coming>)|(?P<last><past>)|(?P<this><this>))'
  weekday_before: '(?:(?:(?:<this>|<coming>) )?(?P<weekday><weekday>)(?: ,)? (?:de[nmr] |am )?)?'
  year_after: '(?:(?: ,)? (?P<year><year>)<not_a_time>| (?:<this>|(?P<next_year><coming>)) jahr(?:es)?)?'
  which_month: '(?:(?:im |des |vom )?(?:(?P<month><month>)|(?:(?P<next><coming>) |<this> )?monats?))'
  day_span: '(?:zwischen (?:dem )?(?P<first><dom>)th und|(?P<day><dom>)th bis) (?:zum |dem )?(?P<last_day><dom>)th'
  stretch: '(?:(?P<early>anfang|beginn)|(?P<mid>mitte)|(?P<late>ende))'
  portion: '(?:<stretch> (?:der |des )?)?'
  part_of_day: '(?:morgens|(?:vor|nach)?mittags?|abends?|nachts?)'
  clock_end: '(?: uhr)?(?! <counted>\b)'

days:
  days_of_one_month:
    - '<which_month> (?:vom )?<day_span>'
    - '<day_span> <which_month>'
  calendar:
    - '(?P<year><year>)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)'
    - '<weekday_before>(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.](?P<year>\d{4}|\d\d)'
    - '<weekday_before>(?P<a>\d\d?)/(?P<b>\d\d?)'
    - '<weekday_before>(?<!um )(?P<day>\d\d?)(?:th)? (?P<month><month>)<year_after>'
    - '<weekday_before>(?P<day>\d\d?)th (?P<month>1[0-2]|0?\d)th<year_after>'
    - '(?:im )?(?P<month><month>)(?: ,)? (?:am |de[nr] )?(?P<day>\d\d?)th'
  nth_weekday:
    - '(?:(?P<n>[1-5])th|letzte[nr]?) (?P<weekday><weekday>) <which_month>'
  nth_week:
    - '(?:(?P<n>[1-4])th|letzte[nr]?) woche <which_month>'
    - '(?:(?P<n>[1-4])th|letzte[nr]?) (?P<month><month>)woche'
  day_of_month:
    - '<weekday_before>(?P<day>\d\d?)th (?:des |im )?(?:(?P<next><coming>)|(?P<this><this>)) monats?'
    - '(?:(?P<next><coming>)|(?P<this><this>)) monat(?: ,)? (?:am |de[nr] )?(?P<day>\d\d?)th'
    - '(?<!zum (?=1th mal))<weekday_before>(?P<day>\d\d?)th(?! (?:mal|termin|freie\w*|mogliche\w*|verfugbare\w*|besuch|vorschlag|option|moglichkeit|stock|hilfe|meinung|woche|weihnachts\w+|SERVICE|<weekday>)\b)'
    - '(?P<weekday><weekday>)(?: ,)? de[nmr] (?P<day><dom>)<not_a_time>'
    - '(?<=\bam )(?P<day><dom>)<not_a_time>'
  relative_day:
    - '(?P<plus2>uber ?morgen)'
    - '(?P<minus2>vorgestern)'
    - '(?P<plus1>morgen|morgige[nr]?|<coming> tag|tag darauf)'
    - '(?P<minus1>gestern)'
    - '(?:heute?|heutige[nr]?)(?! in (?:\d|einer))|<this> (?=<part_of_day>\b)'
  weekday:
    - '(?P<weekday><weekday>)(?: ,)? in (?:(?P<weeks>\d) wochen|(?P<next>einer woche|8 tagen))'
    - 'in (?:(?P<weeks>\d) wochen|(?P<next>einer woche))(?: ,)? (?:am )?(?P<weekday><weekday>)'
    - '(?P<weekday><weekday>)(?: ,)? (?:in )?(?:der )?<which> woche'
    - '<which> woche(?: ,)? (?:am )?(?P<weekday><weekday>)'
    - '(?:kommende[nmr]?|<which>) (?P<weekday><weekday>)'
    - '(?P<weekday><weekday>)'
  fixed_day:
    - '(?P<name><fixed_day>)(?: (?P<year><year>))?'
  easter:
    - 'ostern|ostersonntag'
  span:
    - '(?:in den |die |innerhalb der )?<coming> (?:(?P<n>\d\d?) |(?P<few>(?:paar )?(?=tage|wochen|werktage)))(?P<working>(?=werk|arbeits))?<unit>'
    - '(?:innerhalb|binnen) (?:von )?<count> <unit>'
  offset:
    - '(?P<ago>vor) <count> <unit>'
    - '(?:heute )?in (?:etwa |circa |ungefahr |genau )?<count> <unit>'
    - '<count> <unit> spater'
  week:
    - 'rest (?:der|dieser) woche|restliche[nr]? woche'
    - '<portion><which> (?:woche|(?P<weekend>wochenende))'
    - '<stretch> (?:der )?woche'
    - 'wochen(?:(?P<early>anfang|beginn)|(?P<mid>mitte))'
    - '(?P<weekend>wochenenden?)'
    - '(?P<working>unter der woche|wochentags|werktags)'
  month:
    - 'rest (?:des|dieses) monats'
    - '<portion>(?P<month><month>) (?P<year><year>)'
    - '<portion><which> monats?'
    - '<stretch> (?:des |vom )?(?:monats?|(?P<month><month>))'
    - 'monats(?:(?P<early>anfang)|(?P<mid>mitte)|(?P<late>ende))'
    - '(?:(?<=\bim )|(?<=\bfur )|(?<=\bab )|(?<=\bbis )|(?<=\bauf )|(?<=nachsten )|(?<=\bvor )|(?<=in den ))(?P<month><month>)<year_after>'
    - '^(?P<month><month>)(?= ?[.?]?$|(?: ,)? bitte)'

times:
  coming_hours:
    - '(?:(?:in|innerhalb) de[nr] )?(?:nachsten?|kommenden) (?:(?P<n>\d\d?) |(?P<few>paar |(?=stunden)))?(?P<hours>stunden?)'
  from_now:
    - 'in (?:etwa |circa |ungefahr )?(?:(?P<thirty>einer halben )|(?P<n>\d\d?|einer) )(?:(?P<hours>stunden?)|minuten?)'
  minutes_from_hour:
    - '(?P<before>(?P<thirty>halb)) (?P<hour>1[0-2]|[1-9])<clock_end>'
    - '(?:(?P<quarter>viertel)|(?P<minutes>\d\d?(?= minuten)|5|10|20|25)(?: minuten)?) (?:(?P<before>vor)|nach|uber|ab) (?P<hour><hour>)<clock_end>'
    # In the east and south, "viertel vier" is a quarter of the way to four.
    - '(?P<before>(?P<three_quarters>viertel)) (?P<hour>1[0-2]|[1-9])<clock_end>'
  clock:
    - '(?P<hour><hour>)[:.](?P<minute>[0-5]\d)(?::\d\d)?<clock_end>'
    - '(?P<hour><hour>) uhr (?P<minute>[0-5]?\d|0 \d)(?! (?:uhr|<counted>|<month>)\b|/)'
    - '(?P<hour><hour>) (?P<minute>[0-5][05]|0 5)<clock_end>(?! \d)'
    - '(?P<hour><hour>)(?P<minute>[0-5]\d) uhr'
    - '(?<=\bum )(?P<hour><hour>)(?P<minute>[0-5]\d)<clock_end>'
    - '(?P<midnight>mitternacht|12 uhr (?:nachts|abends))'
    - '(?P<hour><hour>)(?= (?:uhr|(?:am )?<part_of_day>)\b)<clock_end>'
    - '(?:(?<=\bum )|(?<=gegen )|(?<=\bab )|(?<=punkt )|(?<=zwischen ))(?P<hour><hour>)<clock_end>'
  bare:
    - '(?<!\d uhr )(?P<hour>1[0-9]|0?[1-9])(?P<minute>00|15|30|45)<clock_end>'
    - '(?<!\d uhr )(?<!nummer )(?<!option )(?P<hour>1\d|2[0-3]|[1-9])<clock_end>(?! \d)'

day_parts:
  - {say: 'fruhe?[nr]? (?:am )?nachmittags?', hours: ['12:00', '14:00'], half: pm}
  - {say: 'spate?[nr]? (?:am )?nachmittags?|nach der schule', hours: ['15:00', null], half: pm}
  - {say: 'spate?[nr]? (?:am )?(?:vormittags?|morgens)', hours: ['10:00', '12:00'], half: am}
  - {say: 'fruhe?[nr]? (?:am )?abends?', hours: ['16:00', '18:00'], half: pm}
  - {say: 'spate?[nr]? (?:am )?abends?', hours: ['18:00', null], half: pm}
  - {say: 'fruhe?[nr]? (?:am )?(?:morgens|vormittags?)|(?:ganz|moglichst|gleich|eher|lieber) fruh|gleich morgens|vor der (?:arbeit|schule)', hours: ['00:00', '10:00'], half: am}
  - {say: 'nach (?:dem )?(?:mittagessen|mittag|essen)|nach der mittagspause', hours: ['13:00', null], half: pm}
  - {say: 'vor (?:dem )?(?:mittagessen|mittag)', hours: ['00:00', '12:00'], half: am}
  - {say: 'nach (?:der arbeit|(?:dem )?feierabend)', hours: ['17:00', null], half: pm}
  - {say: 'mittags?|mittagszeit|mittagspause', hours: ['11:30', '14:00'], half: pm}
  - {say: 'tagsuber', hours: ['08:00', '18:00'], half: null}
  - {say: 'morgens|vormittag[se]?', hours: ['00:00', '12:00'], half: am}
  - {say: 'nachmittag[se]?', hours: ['12:00', null], half: pm}
  - {say: 'abends?', hours: ['16:00', null], half: pm}
  - {say: '(?<!gute )nachts?', hours: ['18:00', null], half: null}

context:
  ruled_out:
    - '(?:nicht|ausser|(?:an)?statt|anstelle|nie|niemals|keinesfalls|auf keinen fall|weder|ungern|keine zeit|ich arbeite)(?: (?:am|um|an|im|in|der|den|dem|von|fur|gerade|unbedingt|schon|mehr))*$'
  ruled_out_after:
    # Not in "ich kann morgen nicht und muss absagen", which says which appointment is meant.
    - '^(?!.*(?:absag|abzusag|stornier|wahrnehmen|einhalten))(?:(?:bis|und|oder) (?:(?:zum|dem|am) )?(?:<weekday>|\d+th(?: <month>)?|\d+/\d+|\d+(?::\d\d)?(?: uhr)?) )?(?:(?:geht|gehen|passt|passen|klappt|kann|konnen|ginge|will|mochte|habe|hat|bin|ist|ware|es|ich|wir|er|sie|mir|uns|bei|das|da|leider|aber|bitte|lieber|eher|gar|uberhaupt|auch|doch|ganz|sehr|mich|fur) )*(?:nicht\b(?! (?:um|am|vor|nach|spater|fruher|bei|mit|zu|so|schlecht|moglich \?|\d+|<weekday>|<part_of_day>|morgen|heute|absagen|stornieren)\b)|(?:nie|keine zeit|schlecht|ungunstig|unmoglich|verhindert|im urlaub|unterwegs|zu (?:fruh|spat)|auf keinen fall)\b)'
    - '^(?:arbeite ich|muss ich arbeiten|fallt (?:\w+ )?(?:aus|weg))\b'
  after: ['(?:nach|ab|spater als|fruhestens|nicht (?:vor|fruher als))(?: (?:dem|der|um|am|etwa|circa))*$']
  not_after: ['(?:nicht (?:nach|spater als)|spatestens)(?: (?:dem|um|am|bis))*$']
  starting: ['(?:ab|fruhestens|nicht vor)(?: (?:dem|der|am))*$']
  before: ['(?:vor|fruher als)(?: (?:dem|der|etwa|circa))*$']
  by: ['(?:bis|spatestens)(?: (?:zum|zur|am|um|etwa|circa))*$']
  nor_link: ['^(?:oder|noch|und(?: auch)?)(?: (?:am|um))*$']
  onwards: ['^(?:oder (?:spater|danach)|aufwarts)\b']
  or_earlier: ['^oder (?:fruher|davor|vorher|eher)\b']
  between: ['zwischen(?: dem)?$']
  range_link: ['^(?:<part_of_day> )?bis(?: (?:zum|um|einschliesslich))?$']
  and_link: ['^(?:<part_of_day> )?(?:und|bis)(?: dem)?$']
  or_link: ['^(?:<part_of_day> )?(?:, )?(?:oder|und|,|beziehungsweise|bzw)(?: (?:am|um|auch|sonst|vielleicht|den|dem))*$']
  move_link: ['^(?:\S+ ){0,5}(?:auf(?: den| die| das)?|in die|(?:lieber|stattdessen|dafur)(?: am| um)?)$']
  existing: ['(?:termin|SERVICE|vom|von|meinen|den (?=<weekday>)|kann)(?: (?:am|um|fur|den|dem|ist|leider))*$']
  offset: ['(?P<n>\d\d?|eine[nr]?) <unit> (?:(?P<ago>vor)|nach)(?: dem)?$']
  week_of: ['woche (?:vom|ab dem|des)$']
  lasting: ['fur (?P<n>\d\d?|einen?) <unit>(?: ,)? ab(?: dem)?$']
soonest:
  - 'so (?:bald|schnell|fruh|rasch) (?:wie|als|es) (?:(?:nur|irgend) )?(?:moglich|geht|es geht)|(?:schnellst|baldigst|bald|fruhest|nachst|ehest)mogliche?[nmr]?|moglichst (?:bald|schnell|zeitnah|rasch)|(?:1th|nachste[nr]?) (?:freie|mogliche|verfugbare|beste)[nr]?|fruheste[nr]?|schnellstens|ehestens|zeitnah|kurzfristig|sofort|bald'
open:
  - 'jederzeit|(?:jede[nr]?|an jedem) (?:tag|zeit|uhrzeit)|egal wann|wann (?:auch )?immer|irgendwann|flexibel|(?:wann|was) (?:haben|hatten) sie (?:(?:denn|noch|etwas|was|so) )*(?:frei|zeit)|welche (?:termin|zeiten|tage) (?:haben sie|gibt es|sind)'
