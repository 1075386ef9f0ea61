# Spoken dates and times. ../en/when.yaml explains the rules. "Matinal" is the morning.

macros:
  dom: '(?:3[01]|[12]\d|0?[1-9])'
  year: '(?:19|20)\d\d'
  hour: '(?:2[0-4]|[01]?\d)'
  unit: '(?P<in_days>dias?)|(?P<in_weeks>semanas?)|mes(?:es)?'
  count: '(?P<n>\d{1,3}|una?|(?P<few>unos(?: pocos)?|unas(?: pocas)?|pocos|pocas))'
  not_a_time: '(?! (?:am|pm|en punto|horas|y (?:media|cuarto)|de la)\b|[:.]\d)'
  counted: '(?:personas?|anos?|mes(?:es)?|semanas?|dias?|minutos?|veces|dientes|muelas|cita|dolares|euros|ninos|hijos)'
  coming: '(?:proxim[oa]s?|siguientes?|entrante|que viene|que entra)'
  next_week: '(?:la )?(?:<coming> semana|semana <coming>)'
  next_month: '(?:el )?(?:<coming> mes|mes <coming>)'
  weekday_before: '(?:(?:(?:este|proximo) )*(?P<weekday><weekday>)(?: ,)? (?:el )?)?(?:dia )?'
  year_after: '(?:(?: ,| del?| del ano)? (?P<year><year>)<not_a_time>| (?:de este ano|(?P<next_year>del? (?:<coming> ano|ano <coming>))))?'
  which_month: '(?:de (?P<month><month>)|de este mes|del mes(?! <coming>)|del? (?P<next><next_month>))'
  stretch: '(?:(?P<early>principios?|inicios?|comienzos?|primeros)|(?P<mid>mediados|mitad)|(?P<late>finales|final|fines|fin(?! de semana)|ultimos))'
  portion: '(?:<stretch> del? )?'
  half: '(?: (?P<half>am|pm))?'
  clock_end: '(?: en punto| horas)?<half>(?: en punto)?(?! <counted>\b)'

days:
  days_of_one_month:
    - '(?:entre (?:el |los dias )?(?P<first><dom>)(?:th)? y|(?<![:\d])(?<!\blas )(?<!\ba )(?P<day><dom>)(?:th)? (?:al|hasta)) (?:el )?(?P<last_day><dom>)(?:th)? <which_month>'
  calendar:
    - '(?P<year><year>)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)'
    - '<weekday_before>(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.](?P<year>\d{4}|\d\d)'
    - '<weekday_before>(?P<a>\d\d?)/(?P<b>\d\d?)'
    - '<weekday_before>(?<!las )(?P<day>\d\d?)(?:th)? (?:de )?(?P<month><month>)<year_after>'
    - '<weekday_before>(?P<month><month>) (?P<day>\d\d?)(?:th)?<not_a_time><year_after>'
    - '(?<=el )(?P<day><dom>) del (?P<month>1[0-2]|0?\d)<not_a_time>'
  nth_weekday:
    - '(?:(?P<n>[1-5])th|ultimo) (?P<weekday><weekday>) <which_month>'
  nth_week:
    - '(?:(?P<n>[1-4])th|ultima) semana <which_month>'
  day_of_month:
    - '<weekday_before>(?P<day>\d\d?)(?:th)? (?:del? (?P<next><next_month>)|(?P<this>de este mes))'
    - '(?P<weekday><weekday>)(?: ,)? (?:el )?(?:dia )?(?P<day><dom>)(?:th)?<not_a_time>(?! (?:\d|matinal|a (?:las? )?\d+ [ap]m))'
    - '(?:(?<=\bel )|(?<=\bdel )|(?<=\bal ))(?:dia )?(?P<day><dom>)(?:th)?<not_a_time>(?! (?:\d|<counted>|horario|hueco|doctor|piso|<weekday>))'
  relative_day:
    - '(?P<plus2>pasado manana)'
    - '(?P<minus2>anteayer|antier|antes de ayer)'
    - '(?P<plus1>manana|dia siguiente|siguiente dia)'
    - '(?P<minus1>ayer|anoche)'
    - 'hoy|est[ae] (?=matinal|tarde|noche|madrugada|mediodia)'
  weekday:
    - '(?P<weekday><weekday>)(?: ,)? (?:en|dentro de) (?P<weeks>\d) semanas'
    - '(?P<weekday><weekday>)(?: ,)? (?:de )?(?:(?P<next><next_week>)|(?P<this>esta semana)|(?P<last>la semana pasada))'
    - '(?:(?P<next><next_week>)|(?P<this>esta semana))(?: ,)? (?:el )?(?P<weekday><weekday>)'
    - '(?:(?P<next>proximo|siguiente)|(?P<last>pasado)|(?P<this>este)) (?P<weekday><weekday>)'
    - '(?P<weekday><weekday>)(?:(?P<next> proximo| siguiente)| que viene|(?P<last> pasado))?'
  fixed_day:
    - '(?P<name><fixed_day>)(?: del? (?P<year><year>))?'
  easter:
    - '(?:domingo de )?pascua'
  span:
    - '(?:en |durante )?(?:los|las) (?:proxim[oa]s|siguientes) (?:(?P<n>\d\d?) |(?P<few>))<unit>(?P<working> habiles| laborables)?'
  offset:
    - '(?P<ago>hace) <count> <unit>'
    - '(?:en|dentro de) (?:unos |unas )?<count> <unit>(?! (?:a partir|despues))'
    - '<count> <unit> (?:a partir de ahora|mas tarde|despues(?! de))'
  week:
    - 'resto de (?:la|esta) semana'
    - '<portion>(?:la |el )?(?:semana|(?P<weekend>fin de semana)) (?P<after_next>despues de (?:la|el) proxim[oa])'
    - '<portion>(?:la |el )?(?:(?P<next><coming>)|est[ae]) (?:semana|(?P<weekend>fin de semana))'
    - '<portion>(?:la |el )?(?:semana|(?P<weekend>fin de semana)) (?:(?P<next><coming>)|(?P<last>pasad[oa]))'
    - '<stretch> de (?:la )?semana'
    - '(?P<weekend>fin(?:es)? de semana|finde)'
    - '(?P<working>entre semana)'
  month:
    - 'resto (?:del|de este) mes'
    - '<portion>(?P<month><month>)(?: del?)? (?P<year><year>)'
    - '<portion>(?:(?P<next><next_month>)|este mes|(?P<last>mes pasado))'
    - '<stretch> del? (?:mes|(?P<month><month>))'
    - '(?:(?<=\ben )|(?<=para )|(?<=durante )|(?<=proximo )|(?<=mes de )|(?<=partir de )|(?<=despues de )|(?<=antes de ))(?P<month><month>)<year_after>'
    - '^(?P<month><month>)(?= ?[.?]?$| porfavor)'

times:
  coming_hours:
    - '(?:en )?(?:las? )?proxima(?:s (?P<n>\d\d?)|(?P<few>s))? (?P<hours>horas?)(?! (?:libre|disponible|que))'
  from_now:
    - '(?:en|dentro de) (?:unos |unas )?(?:(?P<thirty>media )|(?P<n>\d\d?|una?) )(?:(?P<hours>horas?)|minutos?)'
    - '(?:(?P<thirty>media )|(?P<n>\d\d?|una?) )(?:(?P<hours>horas?)|minutos?) (?:despues|mas tarde)'
  minutes_from_hour:
    - '(?P<hour><hour>) (?P<half>am|pm) y (?:(?P<quarter>cuarto)|(?P<thirty>media))'
    - '(?P<hour><hour>) y (?:(?P<quarter>cuarto)|(?P<thirty>media)|(?P<three_quarters>3 cuartos))<clock_end>'
    - '(?P<hour><hour>) (?P<half>am|pm) (?P<before>menos) (?:(?P<quarter>cuarto)|(?P<minutes>\d\d?))'
    - '(?P<hour><hour>) (?P<before>menos) (?:(?P<quarter>cuarto)|(?P<minutes>\d\d?))<clock_end>'
    - '(?<!entre las )(?<!entre )(?P<hour><hour>) (?:y|con) (?P<minutes>5|[1-5]\d)(?![:.]\d)(?: minutos)?<clock_end>'
    - '(?:un )?(?:(?P<quarter>cuarto)|(?P<minutes>5|10|15|20|25)(?: minutos)?) (?P<before>para) las? (?P<hour><hour>)<clock_end>'
    - '(?P<minutes>\d\d?) (?:min|minutos) (?:pasadas|despues de) las? (?P<hour><hour>)<clock_end>'
  clock:
    - '(?P<hour><hour>)[:.](?P<minute>[0-5]\d)(?::\d\d)?<clock_end>'
    - '(?P<hour><hour>)(?: horas)? (?P<minute>[0-5][05]|0 5)<clock_end>(?! \d)'
    - '(?P<hour><hour>)(?P<minute>[0-5]\d)(?= (?:am|pm|horas|de la)\b)<clock_end>'
    - '(?<=las )(?P<hour><hour>)(?P<minute>[0-5]\d)<clock_end>'
    - '(?:12 del )?(?<!pasado el )(?<!pasado )(?P<noon>mediodia)'
    - '(?P<midnight>media ?noche)'
    - '(?P<hour><hour>)(?= (?:am|pm|en punto|(?:de|por|en) la (?:matinal|tarde|noche|madrugada))\b)<clock_end>'
    - '(?:(?<=\blas )|(?<=\bla (?=1\b)))(?P<hour><hour>)<clock_end>'
  bare:
    - '(?P<hour>1[0-9]|0?[1-9])(?P<minute>00|15|30|45)<clock_end>'
    - '(?<!numero )(?<!opcion )(?P<hour>1\d|2[0-3]|[1-9])<clock_end>(?! \d)'

day_parts:
  - {say: '1th hora(?: de la matinal)?(?! de la tarde)|temprano (?:por|en) la matinal|matinal temprano|(?<!mas )(?<!muy )(?<!demasiado )temprano(?! (?:por|en) la tarde)|madrugada|antes del trabajo', hours: ['00:00', '10:00'], half: am}
  - {say: 'media matinal|(?:ultima hora|fin|final) de (?:la |## ?|#+ ?)matinal', hours: ['10:00', '12:00'], half: am}
  - {say: '1th hora de la tarde|temprano (?:por|en) la tarde', hours: ['12:00', '14:00'], half: pm}
  - {say: 'media tarde', hours: ['14:00', '16:00'], half: pm}
  - {say: 'ultima hora(?: de la tarde| del dia)?|mas tarde (?:(?:en|por) la |#+ ?)tarde|final (?:de la tarde|del dia)|despues (?:del colegio|de la escuela|de clases?)', hours: ['15:00', null], half: pm}
  - {say: 'despues (?:de comer|del almuerzo|de almorzar)|pasado (?:el )?mediodia', hours: ['13:00', null], half: pm}
  - {say: 'antes (?:de comer|del almuerzo|de almorzar)', hours: ['00:00', '12:00'], half: am}
  - {say: 'despues (?:del trabajo|de trabajar)', hours: ['17:00', null], half: pm}
  - {say: 'hora (?:de comer|del almuerzo|de la comida)', hours: ['11:30', '15:00'], half: null}
  - {say: 'mas tarde(?= #)|(?<=# )mas tarde', hours: ['12:00', null], half: pm}
  - {say: 'matinal', hours: ['00:00', '12:00'], half: am}
  - {say: '(?:(?<=\bla )|(?<=\blas )|(?<=#))tardes?|^tarde', hours: ['12:00', null], half: pm}
  - {say: '(?<!buenas )noches?', hours: ['16:00', null], half: pm}

context:
  ruled_out:
    - '(?:no|menos|excepto|salvo|ni|nunca|en (?:vez|lugar) del?|que no sea|no (?:puedo|quiero|me va bien|me viene bien)(?: ir| venir)?|trabajo|ocupad[oa])(?: (?:el|la|las|los|a|por|en|para))*$'
  ruled_out_after: ['^(?:no (?:puedo|me (?:va|viene|sirve|conviene|queda|funciona))|no(?: [,.]|$)(?! (?:perdon|perdone|disculpe|mejor))|(?:es )?imposible|trabajo|estoy (?:ocupad[oa]|fuera)|es (?:muy|demasiado))']
  after: ['(?:despues del?|pasadas?|mas tarde del?|no antes del?)(?: (?:el|la|las))*$']
  not_after: ['(?:no (?:despues|mas tarde) del?|como (?:muy )?tarde|a mas tardar|tan tarde como)(?: (?:a|el|la|las))*$']
  starting: ['(?:a partir del?|desde|empezando)(?: (?:el|la|las))*$']
  before: ['(?:antes del?|hasta)(?: (?:el|la|las))*$']
  by: ['(?:como (?:muy )?tarde|a mas tardar|tan tarde como)(?: (?:a|el|la|las))*$']
  nor_link: ['^(?:ni|o)(?: (?:el|a|la|las))*$']
  onwards: ['^(?:en adelante|o (?:despues|mas tarde))\b']
  or_earlier: ['^o (?:antes|mas temprano)\b']
  between: ['entre(?: (?:el|la|las))?$']
  range_link: ['^(?:de la \w+ )?(?:a|al|hasta)(?: (?:el|la|las))?$']
  and_link: ['^(?:de la \w+ )?(?:y|a)(?: (?:el|la|las))?$']
  or_link: ['^(?:, )?(?:o|y|,)(?: (?:bien|el|a|la|las))*$']
  move_link: ['^(?:\S+ ){0,4}(?:al|para(?: el| la)?|a(?: la)?|por el)$']
  existing: ['(?:(?:cita|reserva|la)(?: que tengo)? del?|tengo(?: una)? cita(?: para)?|cita(?! para| al?\b)|no puedo (?:ir|venir|asistir))(?: (?:el|la|las|este|es))*$']
  offset: ['(?P<n>\d\d?|una?) <unit> (?:(?P<ago>antes)|despues|a partir) del?(?: el)?$']
  week_of: ['semana (?:del?|que (?:empieza|comienza|inicia|va)|a partir)(?: (?:el|del))*$']
  lasting: ['durante (?P<n>\d\d?|una?) <unit>(?: ,)? (?:desde|a partir del?)(?: el)?$']
soonest:
  - '(?:lo|la) (?:mas (?:pronto|temprano|cercan[oa]|proxima)|antes)(?: posible)?|cuanto antes|tan pronto como(?: sea posible| pueda)?|(?:1th|proxim[oa]) (?:(?:cita|hueco|hora|horario) )?(?:disponible|libre|que (?:tengan?|haya))|(?<!muy )(?<!mas )(?<!demasiado )pronto'
open:
  - 'cualquier (?:dia|hora|momento|horario)|cuando (?:sea|puedan?|quieran?)|que (?:horas?|horarios?|dias?|huecos?) (?:tienen?|hay)(?! de)|que (?:tienen?|hay) (?:disponible|libre)'
