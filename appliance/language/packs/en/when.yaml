# The spoken-date grammar. Each rule's named groups are read by the function of the same name in
# days.py or times.py. Rules are tried in order, and a later one never reuses an earlier one's words.
# Number words are already digits here, and every ordinal ends in "th".

macros:
  dom: '(?:3[01]|[12]\d|0?[1-9])'
  year: '(?:19|20)\d\d'
  hour: '(?:2[0-3]|[01]?\d)'
  minute: '(?:[0-5]\d|0 \d)'
  unit: '(?P<in_days>days?)|(?P<in_weeks>weeks?)|months?'
  not_a_time: '(?! (?:am|pm|oclock|ish|people|of us)\b|[:.]\d)'
  counted: '(?:(?<=\b1 )(?:morning|afternoon|evening)|people|persons?|guests?|adults?|kids|child|children|of us|years?|months?|weeks?|days?|hours?|minutes?|mins?|times|teeth|tooth|appointment|things?|more|percent|dollars?|pounds?)'
  up_to: '(?:to|till?|until|through|thru)'
  early: 'early|start|beginning'
  late: 'late|later|end'
  mid: 'mid|middle'
  weekday_before: '(?:(?:(?:this|next|coming) )*(?P<weekday><weekday>)(?: ,)? (?:on )?)?'
  year_after: '(?:(?: ,| of)? (?P<year><year>)<not_a_time>| (?:of )?(?:this (?:year|month)|(?P<next_year>next) year))?'
  portion: '(?:(?:the )?(?:(?P<early><early>)|(?P<mid><mid>)|(?P<late><late>)) (?:of |in |on )?)?'
  half: '(?: (?P<half>am|pm))?'
  clock_end: '(?: oclock| ish)?<half>(?: oclock)?(?! <counted>\b)'

days:
  days_of_one_month:
    - '(?P<month><month>) (?:the )?(?P<day><dom>)(?:th)? <up_to> (?:the )?(?P<last_day><dom>)(?:th|(?! ?[ap]m\b))(?! (?:of )?<month>)<not_a_time>'
    - '(?:between (?:the )?(?P<first><dom>)(?:th)? and|(?<![:\d])(?P<day><dom>)(?:th)? <up_to>) (?:the )?(?P<last_day><dom>)(?:th)? (?:of )?(?:(?P<month><month>)(?! <dom>\b)|this month|(?P<next>next month))'
  calendar:
    - '(?P<year><year>)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)'
    - '<weekday_before>(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.](?P<year>\d{4}|\d\d)'
    - '<weekday_before>(?P<a>\d\d?)/(?P<b>\d\d?)'
    - '<weekday_before>(?:the )?(?P<day>\d\d?)th (?:day )?(?:of |in )?(?P<month><month>)<year_after>'
    - '<weekday_before>(?P<month><month>)(?: ,)? (?:the )?(?P<day>\d\d?)th<year_after>'
    - '<weekday_before>(?<!at )(?:the )?(?P<day>\d\d?) (?:of )?(?P<month><month>)(?! (?:be|work|i)\b| \d\d? (?!am|pm))<year_after>'
    - '<weekday_before>(?P<month><month>) (?:the )?(?P<day>\d\d?)<not_a_time><year_after>'
    - '<weekday_before>(?:the )?(?P<day><dom>)th of the (?P<month>1[0-2]|\d)th<year_after>'
  nth_weekday:
    - '(?:the )?(?:(?P<n>[1-5])th|last) (?P<weekday><weekday>) (?:of|in) (?:(?P<month><month>)|(?:the|this) month|(?P<next>(?:the )?next month))'
  nth_week:
    - '(?:the )?(?:(?P<n>[1-4])th|last) week (?:of|in) (?:(?P<month><month>)|(?:the|this) month|(?P<next>(?:the )?next month))'
  day_of_month:
    - '<weekday_before>(?:the )?(?P<day>\d\d?)(?:th)? (?:day )?(?:of |in )?(?:(?:the )?(?P<next>next|coming|following)|(?P<this>this|the|the current|current)) month'
    - '(?:(?P<next>next)|(?P<this>this)) month(?: ,)? (?:on )?(?:the )?(?P<day>\d\d?)th'
    - '(?:the )?(?P<day>\d\d?)th(?: ,| on)?(?: a)? (?P<weekday><weekday>)'
    - '<weekday_before>(?:the )?(?P<day>\d\d?)th(?!(?<=\b1th) (?:available|free|opening))(?! (?:item|thing|time|slot|option|choice|appointment|name|visit|floor|street|avenue|of all|opinion|office|location|branch|quarter|half|week|year|doctor|dentist)\b)'
    - '(?P<weekday><weekday>) (?:the )?(?P<day>1[3-9]|2\d|3[01]|\d\d?(?= at \d))<not_a_time>(?! \d\d\b)'
    - '(?:(?<=\bon )(?:the )?|(?:(?<=\bfor )|(?<=\bto ))the )(?P<day><dom>)<not_a_time>(?! (?:item|\d|<counted>))'
  relative_day:
    - '(?:the )?(?P<plus2>day after tomorrow|day after next|overmorrow)'
    - '(?:the )?(?P<minus2>day before yesterday)'
    - '(?P<plus1>tomorrow|(?:the )?(?:next|following) day|the day after(?= [.?]|$))'
    - '(?P<minus1>yesterday|last night)'
    - 'today|(?:this|later this) (?=morning|afternoon|evening|night|lunchtime)|(?=tonight)|(?:(?<=free )|(?<=available ))(?:right )?now'
  weekday:
    - '(?P<count>[2-9]) (?P<weekday><weekday>) (?:from now|later)'
    - '(?P<weekday><weekday>)(?: ,)? (?:in (?P<weeks>\d) weeks(?: time)?|(?P<weeks_on>\d) weeks from now)'
    - '(?:the )?(?P<weekday><weekday>)(?: ,)? (?:of |in |for )?(?:the )?(?:(?P<after_next>(?:week )?after next)|(?P<next>(?:next|following|coming) week)|(?P<this>this week)|(?P<last>last week))'
    - '(?:(?P<after_next>week after next)|(?P<next>next week)|(?P<this>this week))(?: ,)? (?:on )?(?P<weekday><weekday>)'
    - '(?P<weekday><weekday>) (?P<week_on>week)(?! after)'
    - '(?:this |the )?(?:(?P<next>next|following)|(?P<last>last|past|previous)|coming|upcoming|(?P<this>this)) (?P<weekday><weekday>)'
    - '(?<!i )(?P<weekday><weekday>)(?P<next> next(?! (?:week|to)))?'
  fixed_day:
    - '(?P<name><fixed_day>)(?: (?P<year><year>))?'
  easter:
    - 'easter(?: sunday)?'
  span:
    - '(?:(?:with)?in |over |for )?(?:the )?(?:next|coming) (?P<n>\d\d?|(?P<few>few)) (?P<working>business |working )?<unit>'
    - '(?:within|less than) (?:the next )?(?P<n>\d\d?|an?|the) <unit>(?: from now)?'
  offset:
    - '(?P<n>\d{1,3}|an?|(?P<few>few)) <unit> (?P<ago>ago)'
    - '(?:in (?:about |around |a (?=few))?)?(?P<n>\d{1,3}|an?|(?P<few>few)) <unit> (?:from now|later|time|hence|out|in the future|ahead)'
    - '(?:in|after) (?:about |around |exactly |another |a (?=few))?(?P<n>\d{1,3}|an?|(?P<few>few)) (?:more )?<unit>(?! (?:from|after))'
  week:
    - '(?:the )?(?:rest|remainder|remaining) (?:of )?(?:the |this |my )?week'
    - '<portion>(?:the )?(?:week|(?P<weekend>weekend)) (?P<after_next>after (?:the )?next)'
    - '<portion>(?:the |this )?(?:(?P<next>next|following|coming|upcoming)|(?P<last>last)|this) (?P<working>work ?)?(?:week|(?P<weekend>weekend))'
    - '(?:the )?(?:(?P<early><early>)|(?P<mid><mid>)|(?P<late><late>)) (?:of |in )?(?:the )?week'
    - '(?:the |a )?(?P<weekend>weekends?)'
  month:
    - '(?:the )?(?:rest|remainder) of (?:the|this) month'
    - '(?P<month><month>)(?: ,)? (?P<year><year>)'
    - '<portion>(?:the )?(?:(?P<next>next|following|coming|upcoming)|(?P<last>last)|this) month'
    - '(?:the )?(?:(?P<early><early>)|(?P<mid><mid>)|(?P<late><late>)) (?:of |in )?(?:the month|(?P<month><month>))'
    - '(?:in|during|for|from|sometime|this|next|month of) (?:the )?(?P<month><month>)(?! (?:be|i)\b)<year_after>'
    - '^(?P<month><month>)(?= ?[.?]?$| please)'

times:
  coming_hours:
    - '(?:(?:(?:with)?in )?(?:the )?next|within(?: an| the)?) (?:(?P<n>\d\d?) |(?P<few>few ))?(?P<hours>hours?)'
  from_now:
    - 'in (?:about |around )?(?:(?P<thirty>(?:a )?half (?:an )?)|(?P<n>\d\d?|an?) )(?:(?P<hours>hours?)|minutes?|mins?)(?: time| from now)?'
    - '(?:(?P<thirty>half an )|(?P<n>\d\d?|an?) )(?:(?P<hours>hours?)|minutes?|mins?) (?:from now|later)'
  minutes_from_hour:
    - '(?:an? )?(?:(?P<quarter>quarter)|(?P<thirty>half)|(?P<minutes>\d\d?)(?: minutes?| mins?)?) (?:past|after) (?:(?P<hour><hour>)|(?P<noon>noon|midday))<clock_end>'
    - '(?:an? )?(?:(?P<quarter>quarter)|(?P<minutes>\d\d?) (?:minutes?|mins?)) (?P<before>to|till?|of|before|until) (?:(?P<hour><hour>)(?:[: ](?P<minute><minute>))?|(?P<noon>noon|midday))<clock_end>'
    - '(?<!from )(?<!between )(?<![:\d] )(?P<minutes>2[05]|10(?! to 1[12]\b)|5(?! to [67]\b)) (?P<before>to) (?P<hour>1[0-2]|\d)(?![:.]\d)<clock_end>'
    - '(?P<thirty>half) (?P<hour>1[0-2]|\d)<clock_end>'
  clock:
    - '(?P<hour><hour>)[:.](?P<minute>[0-5]\d)(?::\d\d)?<clock_end>'
    - '(?P<hour><hour>)(?: , (?=15|30|45)|[ -])(?P<minute>[0-5][05]|0 5|<minute>(?= [ap]m)|(?<=at \d )<minute>|(?<=at \d\d )(?:<minute>|5))<clock_end>(?! \d)'
    - '(?P<hour>0\d)(?P<minute>[0-5]\d)<clock_end>'
    - '(?P<hour><hour>)(?P<minute>[0-5]\d)(?= (?:am|pm|oclock|hours|in the (?:morning|afternoon|evening))\b)(?: hours)?<clock_end>'
    - '(?<=at )(?P<hour><hour>) ?(?P<minute>[0-5]\d)<clock_end>'
    - '(?:12 (?:oclock )?)?(?P<noon>noon|noonish|midday)(?: 12(?: oclock)?)?'
    - '(?:12 )?(?P<midnight>mid ?night)'
    - '(?P<hour><hour>)(?= (?:am|pm|oclock|ish|(?:, )?(?:in the|this|at) (?:early |late )?(?:morning|afternoon|evening|night)|tonight)\b)<clock_end>'
    - '(?:(?<=\bat )|(?<=around )|(?<=about )|(?<=after )|(?<=before )|(?<=until )|(?<=till )|(?<=than )|(?<=between )|(?<=morning )|(?<=afternoon )|(?<=evening )|(?<=make it )|(?<=\bby )|(?<=\bsay ))(?P<hour><hour>)<clock_end>'
  # Tried only when a time was asked for, or another day or time has been found.
  bare:
    - '(?P<hour>1[0-9]|0?[1-9])(?P<minute>00|15|30|45)<clock_end>'
    - '(?<!number )(?<!option )(?<!of )(?<!table for )(?P<hour>1\d|2[0-3]|[1-9])(?: hrs?)?<clock_end>(?! \d)'

# Each has the hours that it stands for, and the half of the day that it gives a bare hour.
day_parts:
  - {say: '1th thing|early (?:in the )?morning|early in the day|before work|before school', hours: ['00:00', '10:00'], half: am}
  - {say: 'late (?:in the )?morning|mid morning', hours: ['10:00', '12:00'], half: am}
  - {say: 'early (?:in the )?afternoon', hours: ['12:00', '14:00'], half: pm}
  - {say: 'mid afternoon', hours: ['14:00', '16:00'], half: pm}
  - {say: 'later? (?:in the )?afternoon|after school|later? in the day|end of (?:the )?day', hours: ['15:00', null], half: pm}
  - {say: 'day ?time|(?:business|office|working) hours', hours: ['08:00', '18:00'], half: null}
  - {say: 'middle of the day', hours: ['10:00', '14:00'], half: null}
  - {say: 'after lunch', hours: ['13:00', null], half: pm}
  - {say: 'after breakfast', hours: ['09:00', '12:00'], half: am}
  - {say: 'before lunch', hours: ['00:00', '12:00'], half: am}
  - {say: 'after work', hours: ['17:00', null], half: pm}
  - {say: '(?<!good )mornings?|(?<=the )am|(?<=## )am', hours: ['00:00', '12:00'], half: am}
  - {say: '(?<!good )afternoons?|(?<=the )pm|(?<=## )pm', hours: ['12:00', null], half: pm}
  - {say: 'early (?:in the )?evening', hours: ['16:00', '18:00'], half: pm}
  - {say: 'late (?:in the )?evening', hours: ['18:00', null], half: pm}
  - {say: '(?<!good )evenings?|tonight|(?<!good )night', hours: ['16:00', null], half: pm}
  - {say: 'lunch ?time|(?:at|around|over|my) lunch(?: break| hour)?', hours: ['11:30', '14:00'], half: null}

# Words around a day or a time. Those ending in $ come before it, and those starting with ^ after.
context:
  ruled_out:
    - '(?:not|except|but not|anything but|any \w+ but|other than|apart from|instead of|rather than|never|avoid|besides|busy|away|working|(?<!can )(?<!could )i (?:have|have got) (?:something(?: else| on)?|a (?:meeting|class|shift))|can not (?:do|make|come(?: in)?|manage)(?: it)?|do not (?:want|like)|not (?:free|available|around))(?: (?:on|at|for|in|the|a))*$'
  ruled_out_after:
    - '^(?:(?:does|will|would|is|are) not\b(?! (?:a problem|bad))|(?:is|are) (?:no good|bad|out|too|impossible|difficult)|i can not|i am (?:busy|away|working)|no good)'
  after: ['(?:after|later than|(?:not|nothing|no) (?:before|earlier than|until))(?: (?:about|around|the))*$']
  not_after: ['(?:not|nothing|no) (?:after|later than)(?: (?:about|around|the))*$']
  starting: ['(?:starting|beginning)(?: (?:on|from|the))*$']
  before: ['(?:before|earlier than|until|till)(?: (?:about|around|the))*$']
  by: ['(?:by|no later than)(?: (?:about|around|the))*$']
  nor_link: ['^n?or(?: (?:on|at|maybe|the))*$']
  onwards: ['^(?:onwards?|or (?:later|after))\b']
  or_earlier: ['^or (?:earlier|before|sooner)\b']
  between: ['between(?: the)?$']
  range_link: ['^(?:to|till?|until|through|thru|-)(?: the)?$']
  and_link: ['^(?:and|to)(?: the)?$']
  or_link: ['^(?:, )?(?:or|and|,)(?: (?:on|at|maybe|else|the))*$']
  move_link: ['^(?:\S+ ){0,4}(?:to|until|till)(?: (?:the|a|sometime|some time|an?y time|(?:be )?(?:on|at)))*$']
  existing: ['(?:(?:appointment|booking|item)(?! for)|booked(?: in)?|scheduled|due(?: in)?|coming(?: in)?|from|my|move|cancel|can not make(?: it)?|have an? \S+)(?: (?:on|at|for|this|is|that|i|have|the))*$']
  offset: ['(?P<n>\d\d?|an?) <unit>(?: (?:(?P<ago>before)|from|after|on))?$']
  week_of: ['(?<!a )week (?:of|beginning|starting|commencing)(?: (?:on|the))*$']
  lasting: ['for (?P<n>\d\d?|an?) <unit>(?: ,)? (?:starting|beginning|from)(?: (?:on|from|the))*$']
soonest:
  - 'soonest|(?<!the )earliest|earliest(?! item)|asap|as (?:soon|early|quickly) as|(?:1th|next) (?:available|free|opening|open|possible)|(?:1th|next) (?:appointment|slot|time|thing) (?:available|(?:that )?you)|straight away|right away|soon'
open:
  - 'any (?:time|day)|whenever|(?:i am|pretty|very) flexible|what (?:times?|days?|openings?|slots?) (?:do you have|have you got|(?:is|are) (?:there|available|free|open))|what (?:do you have|have you got|is available)'
