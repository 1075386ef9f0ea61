# Spelling, numbers and the calendar. Patterns here and in the other files are regular expressions
# over normalised text (see text.py), with these additions:
#   <name>  any pattern under `macros`      ~  up to four words      ~~  up to twelve, across sentences

month_first_in: [US, CA]  # The countries where 3/4 is in March.

# Applied in order to lower-case text, before punctuation is split off: first while it still has
# its accents, and then without them.
accented_rewrites: []
rewrites:
  - ['\bo[''" ]? ?clock\b', ' oclock']
  - ['(?<![a-z])([ap])\. ?m\b\.?', ' \1m']
  - ['(?<=\d) ?([ap]) ?m\b', ' \1m']
  - ['(?<=\d)([ap])\b', ' \1m']
  - ['(?<=[\d ][ap]m) ?-+ ?(?=\d)|(?<=:\d\d) ?-+ ?(?=\d)|(?<=between \d{4})-', ' to ']
  - ['\b((?:within|less than) \w+ \w+) from today', '\1']
  - ['(?<=\d)-?ish\b', ' ish']
  - ['\b(mr|mrs|ms|st|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri)\.', '\1 ']
  - ['\b(much|marsh|marched|match) (?=(the )?\d\d?(st|nd|rd|th)?\b(?!:))(?<!how much )', 'march ']
  # A phone line loses the difference between "th" and "f".
  - ['(?:^|(?<=\bthat )|(?<=\bit )|(?<=\bon )|(?<=\babout )|(?<=\bnext )|(?<=\bthis )|(?<=\bno, ))first day(?=[.,?!]| at | morning| afternoon|$)', 'thursday']
  - ['^know\b(?=[,.]|$| that| thank)', 'no']
  - ['\bdr\b\.?', 'doctor ']
  - ['\b(can''?t|cannot)\b', 'can not']
  - ['\bwon''?t\b', 'will not']
  - ['\bain''?t\b', 'is not']
  - ['\b(do|does|did|is|are|was|were|has|have|had|would|could|should)n''?t\b', '\1 not']
  - ['\bi''?m\b', 'i am']
  - ['\bive\b', 'i have']
  - ['\blet''?s\b', 'let us']
  - ['\b(that|what|he|she|there)s\b', '\1 is']
  - ['\b(it|that|what|he|she|there|here|who|where|when|how|name|someone|somebody|everything)''s\b', '\1 is']
  - ['''s(?= (?!cleaning|whitening|booking|morning|filling)(?:\w+ing|gone|become|been|got|had|not|just|fallen)\b)', ' is']
  - ['''s\b', '']
  - ['''re\b', ' are']
  - ['''ve\b', ' have']
  - ['''ll\b', ' will']
  - ['(?<=[a-z])''d\b', ' would']
  - ['\bwanna\b', 'want to']
  - ['\bgonna\b', 'going to']
  - ['\b(o\.k\b\.?|ok\b|okey\b|okie\b)', 'okay']
  - ['\ball right\b', 'alright']
  - ['\b(m+[- ]?h+m+|uh[- ]?huh|mhm+)\b', 'mhm']
  - ['\b(u+m+|u+h+|e+r+m+|h+m+|mm+|ah+)\b(?!-)', 'um']
  - ['\b(tmrw?|tomm?orr?ow|tomorow)\b', 'tomorrow']
  - ['\b(appts?|apt|appoin?ments?|apointments?|appointments)\b', 'appointment']
  - ['\bany ?time\b', 'any time']
  - ['\bmid[- ]day\b', 'midday']
  - ['\bfort?night\b', 'two weeks']
  - ['\ba (two weeks)\b', '\1']
  - ['\b(a )?couple( of)? (?=day|week|month)', 'two ']
  - ['\b(a|one) (second|sec|moment|minute|tick|mo)\b(?! (of|past|to|appointment|opinion))', 'a moment']
  - ['\b(that|this|which|another|other|either|any|each|first|second|third|fourth|fifth|last|middle|earlier|later|earliest|latest|soonest|morning|afternoon|evening|next|new|same|oclock|[ap]m|\d(?:st|nd|rd|th)|(?:the|my) \S+|book(?:ing)?|make|have|get|need|want|like|schedule|is the|was the) one\b(?! (oclock|[ap]m|fifteen|thirty|forty|in the|week|day)|\d|:)', '\1 item']
  - ['\bsecond thoughts?\b', 'reflection']
  - ['\bno[- ]one\b', 'nobody']
  - ['(?<=\d)(st|nd|rd)\b', 'th']
  - ['\bfourty\b', 'forty']
  - ['\bnineteen hundred\b', 'one thousand nine hundred']
  - ['\b2000 and\b(?= [a-z])', 'two thousand and']
  - ['\b(?:two thousand(?: and)?|2000 and) (\d)\b', '200\1']
  - ['\b(?:two thousand(?: and)?|2000 and) (\d\d)\b', '20\1']

numbers:
  rule_sets: [spellout-numbering, spellout-numbering-verbose, spellout-ordinal]  # CLDR's names.
  not_alone: []  # Number words that are also articles.
  zero_between_digits: [oh, o, nought]
repeats: {double: 2, triple: 3, treble: 3}

# What a recogniser writes for a digit or a month that it hears out of context.
number_homophones: {won: '1', to: '2', too: '2', tree: '3', for: '4', fore: '4', forth: '4th', sex: '6',
  ate: '8', night: 9th, me: may, mai: may, jun: june}

months:
  - january|jan
  - february|feb|febuary
  - march|mar
  - april|apr
  - may
  - june|jun
  - july|jul
  - august|aug
  - september|sept|sep
  - october|oct
  - november|nov
  - december|dec
weekdays:
  - mondays?|mon
  - tuesdays?|tues|tue
  - wednesdays?|weds|wed
  - thursdays?|thurs|thur|thu
  - fridays?|fri
  - saturdays?|sat
  - sundays?|sun
fixed_days:
  christmas eve: [12, 24]
  christmas( day)?|xmas: [12, 25]
  boxing day: [12, 26]
  new years? eve: [12, 31]
  new years?( day)?: [1, 1]
  valentines?( day)?: [2, 14]
  (saint|st) patricks?( day)?: [3, 17]
  halloween: [10, 31]

letters:
  a: [alpha, alfa, ay]
  b: [bravo, bee, be]
  c: [charlie, see, sea, cee]
  d: [delta, dee]
  e: [echo, ee]
  f: [foxtrot, eff, ef]
  g: [golf, gee]
  h: [hotel, aitch, haitch]
  i: [india, eye]
  j: [juliet, juliett, juliette, jay]
  k: [kilo, kay]
  l: [lima, ell]
  m: [mike]
  n: [november]
  o: [oscar, oh]
  p: [papa, pee, pea]
  q: [quebec, queue, cue]
  r: [romeo, are]
  s: [sierra, ess]
  t: [tango, tee, tea]
  u: [uniform, you]
  v: [victor, vee]
  w: [whiskey, whisky]
  x: [xray, ex]
  y: [yankee, why]
  z: [zulu, zed, zee]
letter_example: (?:for|as in|like|like in|is for)
# For names and codes, in the caller's own capitals.
spelling_rewrites:
  - ['\b(it|that|name|he|she)''s\b', '\1 is']
  - ['\bi''m\b', 'i am']
  - ['''s ', ' ']
  - ['\bx-ray\b', 'xray']
  - ['\bdouble,? you\b', 'w']
name_particles: []  # Function words that may stand inside a name.
silent_in_spelling: [hyphen, dash, apostrophe, capital, um, and, then]

# Never part of a name, and never a sign that an utterance says something new.
function_words: >-
  a about actually after again ah alright also am an and any anything appointment are around as at be
  because been before being both but by bye came can come could did do does doing each either else er
  fine for from get give go going good got great had has have having hello her here hers hey hi him
  his how i if in instead into is it item its just know let like me might mine moment much must my
  myself name need no nope not nothing now of off oh okay on only or other our out over please
  pardon rather really right said say see shall she should so some something sorry sure take than thank thanks
  that the their them then there these they think this those though time to today tomorrow too um up us
  very want was we well were what when where whether which who why with would yeah yep yes yet you your
  yours he monday tuesday wednesday thursday friday saturday sunday morning afternoon evening doctor

# The words a plain yes may come with. Any other word makes it a qualified one.
agreeable_words: >-
  absolutely accept acceptable accurate affirmative agree agreed ahead all amazing appreciate appreciated
  approve approved as asked available awesome beautiful best book booked booking brilliant certainly
  cheers complete completely confirm confirmed confirming continue convenient cool correct correctly course
  dear definitely deal details done enough entirely everything exact exactly excellent fabulous fair
  fantastic finalize fit fits forward further glad goodbye gotcha guess happy help helping hope hopefully ideal
  idea indeed info information kind kindly look looking looks lot love lovely made make man many matches
  mhm mind nailed needed needs nice one perfect perfectly plan pleased precisely pretty proceed put quite
  ready requested reservation reserve schedule scheduled seem seems set sir maam madam sound sounding
  sounds splendid spot suit suitable suited suits super superb sweet terrific thing things totally
  true try understood date day granted permission better mentioned instructed under place correctly alrighty
  anyway care ticket whirl shot okey straight away correct noted sorted wanting asking discussed visit wanted way will wish wonderful work worked working works ya yea yup

# An utterance that stops on one of these has more to come.
dangling:
  - '(?:a|about|after|(?<=i )am|an|and|another|are|around|as|at|because|before|between|but|by|could|(?<!a )(?<!the )(?<!this )(?<!that )(?<!any )(?<!my )doctor|does|double|for|from|get|half|has|he|his|how|i|if|(?<!come )(?<!me )in|into|just|(?<!look )like|make|maybe|my|need|needs|next|(?<!like )(?<!do )(?<!is )this|(?:would|will|should|could|to) be|you tell(?: me)?|(?:appointment|it|move|change) too|^the \w+(?<!day)(?<!th)(?<!item)(?<!est)(?<!ing)(?<!noon)(?<!up)|of|(?<!hold )(?<!hang )on|or|our|past|quarter|really|she|should|some|speak|talk|the|their|to|um|until|very|want|was|we|whether|which|with|wondering|would|your|name is|(?<!that )(?<!it )is|(?:^|, )(?:it|this|that) is|(?:do you|can i|could i|i) (?:have|do)|have you(?: got)?|(?:can|could|do|would|will) you|can|to (?:book|schedule|move|change|see|come|have|know|leave)|(?:can|could) (?:i|you|we) (?!pay|park|repeat|cancel|reschedule)\w+|how much|what time|when|where|my (?:next|name|date|date of birth|number|phone|first|last|full|zip|zip code|postcode|little|teeth)|^my \w+|anything|something)(?: [,.?])?$'
# Unless it ends like this.
not_dangling:
  - '(?:(?:what|all|everything|that) (?:i|we) (?:need|want|would like)|(?:what|which|when|where|soonest|earliest|whatever) ~~ (?:you have|you got|you can|at|on|in|for|like|with|is)|what (?:do you have|have you got)|later on|go on|(?:yes|yeah|no)(?: ,)? i (?:do|have|would|am|can)|if you can|as you can)(?: [,.?])?$'

# Each group names one service. A group applies to any service whose name contains a member.
service_words:
  - [check up, checkup, check ups, checkups, exam, examination, check, checked, routine visit, toothache, tooth ache, looked at]
  - [cleaning, cleanings, clean, cleaned, hygiene, hygienist, scale and polish, prophylaxis]
  - [whitening, whiten, whitened, bleaching, bleached, whiter]
  - [implant, implants]
  - [filling, fillings, cavity]
  - [extraction, pulled, taken out]
  - [vaccination, vaccine, jab, flu shot, immunization, immunisation]
generic_service_words: [appointment, consultation, consult, dental, visit, treatment, session, teeth, tooth, new, patient, standard]
titles: [doctor, mr, mrs, ms, miss, nurse, professor, prof]
generic_site_words: [clinic, office, practice, dental, surgery, centre, center, street, road, branch, site]
# What to call a service that the PMS names in English.
service_names: {}
# Besides CLDR's.
other_language_names: {Mandarin: zh, Cantonese: yue, Farsi: fa, Tagalog: tl, Creole: ht, Bengali: bn, Hawaiian: haw}
