# What callers say, as patterns. words.yaml explains the notation.

macros:
  question_word: '(?:what|where|when|who|why|how|which|(?:is|are|am|do|does|did|can|could|will|would|should|may) (?:i|you|we|they|he|she|there|it(?! please| [,.]|$)|that(?! please| [,.]|$)|this|the|my|your|their|doctor))'
  visit: '(?:appointment|booking|visit|slot|reservation|consultation|session|opening|<service>)'
  determiner: '(?:an?|my|our|the|his|her|their|that|this|some|any|another|item|\d)'
  relative: '(?:son|daughter|child|children|kids?|boy|girl|baby|toddler|teenager|wife|husband|partner|spouse|mother|mom|mum|father|dad|grand\w+|gran|nan|sister|brother|aunt|uncle|niece|nephew|cousin|friend|neighbou?r|girlfriend|boyfriend|client|resident|little (?:item|1))'
  staff: '(?:person|human(?: being)?|someone|somebody|anyone|anybody|receptionist|reception|operator|agent|representative|rep|staff|member of staff|front desk|manager|secretary|colleague|people|assistant)'
  clinician: '(?:doctor|dentist|gp|nurse|hygienist|therapist|physio\w*|specialist|clinician|provider|practitioner)'
  want: '(?:want|wanted|need|needs|would like|would love|like|looking|hoping|trying|wish|calling|ringing|phoning|have|due|overdue|time|after)'
  end: '(?= ?(?:please|thanks|thank you|now|then)?(?: ?[,.?]|$))'
  start: '(?:^|(?<=[,.?] ))(?:(?:um|oh|well|so|okay|just|and|but|sorry|please|actually|hi|hello|no|yes) (?:, )?)*'

routes:
  person:
    - '(?:speak|talk|chat|speaking|talking|word|through|connect(?: me)?|transfer(?:red)?(?: me)?|pass me|put me|get me|give me)(?: on| over)?(?: to| with)? (?:(?:an?|the|your|some|real|actual|live|proper|human|practice|office|another|other) )*(?<!talking to a )(?<!speaking to a )(?<!speaking with a )<staff>'
    - '<start>(?:(?:an?|the|real|actual|live|human) )*(?:person|human(?: being)?|receptionist|reception|operator|agent|representative|front desk|staff|customer service|manager)(?: (?:person|human|operator|agent|representative))*<end>'
    - '(?:want|need|like|prefer|rather(?: have)?|get|have|is there) (?:(?:an?|the|real|actual|live|proper) )+(?:person|human|receptionist|operator|agent|representative|member of staff)'
    - '(?:real|actual|live) (?:person|human)(?: ,)? please'
    - 'transfer me|put me through|(?:do not want|hate|refuse|not going) (?:to )?(?:talk|speak|deal)\w* (?:to|with) (?:an? |the |this )?(?:machine|robot|computer|bot|ai|recording)s?'
  professional:
    - '(?:this is|it is|i am|calling|ringing|phoning|speaking) ~ (?:from|at|with) ~ (?:pharmacy|chemist|hospital|lab|laboratory|surgery|ambulance service|social services|police|care home|nursing home|insurance company|medical (?:center|centre|group)|walgreens|cvs|boots|radiology)'
    - '(?:i am|this is|it is) (?:an? |the |your |his |her )?(?:\w+ ){0,2}(?:pharmacist|pharmacy|paramedic|physician|social worker|midwife|coroner|police officer|district nurse|surgeon)'
    - '(?:i am|this is) (?:an? )?(?:doctor|nurse|gp|dentist) ~ (?:calling|ringing|about|regarding|from|at)'
    - '^(?:\S+ ){0,3}(?:this is|it is) doctor \w+|(?:mutual|of your|your) patients?(?! (?:portal|form|parking))|pharmacy (?:here|calling)|pharmacist (?:here|calling)'
  relay:
    - 'relay (?:call|service|operator|assistant|uk|interpreter)|(?:text|video|ip|telephone) relay|typetalk|tty|sign language interpreter (?:calling|here)|interpret(?:er|ing) (?:for|calling)|(?:deaf|hard of hearing) (?:caller|person|user) ~ (?:calling|line|through)'
  results:
    - '(?:test|blood|lab|x ray|xray|scan|biopsy|swab|mri|urine|my|his|her|their) results?|results? (?:of|from|for|back|come|came|are|in yet)|(?:tests?|bloods?|blood work|x rays?|biopsy|scan) (?:\w+ )?(?:come|came|are|is) back'
  refill:
    - 'refills?|refilled|repeat (?:prescription|medication|script)s?|(?:renew|reorder|order|need|new|another|collect|pick up|about|get|my|send) (?:\w+ ){0,2}prescriptions?|(?:run|running|ran|am|nearly) (?:out of|low on) (?:\w+ ){0,2}(?:medication|medicine|meds|pills|tablets|antibiotics|inhaler|painkillers|insulin)|(?:need|order) (?:some )?more (?:\w+ ){0,2}(?:medication|medicine|meds|pills|tablets|antibiotics|painkillers)'
  complaint:
    - 'complain(?:t|ts|ing)?(?! of)|grievance|(?:unhappy|not happy|dissatisfied|disgusted|furious|upset|disappointed|angry) (?:with|about|at|by) ~ (?:treatment|service|care|visit|way|how|staff|bill|<clinician>|receptionist)|overcharged|charged twice|(?:was|were) (?:\w+ )?rude|(?:want|like|need) (?:a refund|my money back)'
  no_transcription:
    - '(?:not|stop|no|never|object|refuse|without|off|opt out|rather you did not) ~ (?:record(?:ed|ing)|record (?:me|this|my)|transcri\w+|taped?)'
  benefits:
    - '(?:insurance|plan|policy|insurer|medicaid|medicare|delta dental|aetna|cigna|metlife) (?:\w+ ){0,2}(?:covers?|pays?|include|reimburse)|(?<!am i )(?<!i am )covered(?! parking)|(?:am i|i am) covered for|deductible|co ?pay(?:ment)?s?|coinsurance|out of pocket|pre ?authori[sz]ation|annual maximum|(?:my|dental) benefits|insurance claim'
  language:
    - '(?:no|not (?:speak|understand|know|have)(?: \w+)?) english|(?:need|want|like|get)(?: \w+){0,2} (?:interpreter|translator)|<start>(?:interpreter|translator)<end>'

# Tried on lower-case words with no rewrites, in every call, whatever its language.
language_requests:
  anywhere:
    - '(?:(?:can|could|do) (?:you|we|i)(?: please)?|(?:i|we)(?: only| just)?|please|lets|(?:like|want|need|prefer) to) (?:speak|talk|continue|carry on|do this)(?: to me| to you| to someone| with someone)?(?: in)? <language>'
    - '^(?:speak|talk)(?: in)? <language>|(?:switch|change|go back) to <language>|in <language>(?: ,)? please|^in <language>$|<language> (?:interpreter|translator)'
  at_the_start: ['^(?:(?:hello|hi|sorry|no english|i dont speak english|um|yes|no|please)(?: [,.])? )*<language>(?:(?: ,)? (?:please|only|language))?$']

controls:
  robot:
    - '(?:are you|is this|is that|you are|(?:talking|speaking|chatting) (?:to|with)|you an?) (?:(?:an?|real|actual|live|really|actually|just|even|some|kind of|the) )*(?:robot|bot|machine|computer|ai|human|person|automated|recording|real|alive|artificial|chatbot|program)'
    - 'who (?:am i (?:talking|speaking)|is this|are you)|what are you<end>'
  slower:
    - 'slow(?:er|ly)? down|slower|more slowly|(?:speak|talk|say \w+) slowly|too (?:fast|quick(?:ly)?)|not so fast'
  repeat:
    - 'repeat|(?:say|read|tell|go over|hear|run through) ~ again|come again|pardon|once more|1 more time|(?:did not|could not|can not) (?:quite )?(?:hear|catch|get that|understand)|what did you (?:just )?say|what (?:was|were) (?:that|those|they|the (?:times|options))|i missed (?:that|what)|speak up|louder'
    - '^(?:sorry|what|huh|eh|excuse me|sorry(?: ,)? what|again(?: ,)?(?: please)?)(?: [?.])?$'
  wait:
    - '(?:hold|hang) on(?! to)|a moment|bear with me|(?:let me|i will|(?:need|have) to) (?:just |go and |go )?(?:check|look|think|find|grab|get (?:my|a pen))|give me a (?:minute|few|bit)|<start>wait(?: wait)*<end>|please (?:hold|wait)|(?:can|could) you (?:hold|wait)'
  start_over:
    - 'start (?:all )?(?:over|again|afresh|from (?:the )?(?:beginning|scratch|top))|begin again|back to the (?:start|beginning)|restart'
  never_mind:
    - 'never ?mind|forget (?:about )?(?:it|that|the whole thing)|do not bother|leave it(?: as it is| alone)?<end>|(?:i will|let us|just|rather) keep (?:it|that|my|the)|changed my mind<end>|do not (?:book|cancel|move|change)(?: it| that| anything)?<end>|<start>stop<end>|^nothing<end>'
  help:
    - 'what (?:else )?can (?:you (?:do|help)|i (?:ask|say|do here))|what are my options|how does this work|^help<end>'
  goodbye:
    - 'good ?bye|bye|good ?night|that (?:is|will be|was|would be|should be) (?:all|everything)(?! (?:right|correct|good|fine))|(?:no(?: ,)?|nothing else(?: ,)?) that is it|nothing (?:else|more|further)|i am (?:all )?(?:done|set)(?! with \w+ \?)|have a (?:good|nice|great|lovely) (?:day|evening|weekend|1)|wrong number|call (?:you )?back later'
  hello:
    - '^(?:(?:hello|hi|hey|hiya|um|oh|yes|good (?:morning|afternoon|evening|day)|there|how are you(?: today| doing)?|are you there|can you hear me|i am (?:still )?here|i am back|[,.?]) ?)+$(?<!^yes)(?<!^yes \.)'

intents:
  move:
    - 're ?schedul\w+|re ?arrang\w+|re ?book\w*|postpon\w+|(?:push|put|bring) ~ (?:back|forward)'
    - '(?:move|moving|change|changing|shift|switch|swap|alter|amend|modify) (?:(?:the )?(?:time|date|day) (?:of|for|on) )?(?:(?:<determiner>|<relative>|<weekday>|<month>|existing|upcoming|current|next|dental|dentist|doctor|tomorrow|today|morning|afternoon|[ap]m|oclock|[\d:]+(?:th)?) )*<visit>'
    - '<visit> ~ (?:moved|changed|switched)|(?:move|change|shift|switch) (?:it|that|this|me)(?= to| please| instead|$| [,.?])|<want> to move<end>|^move<end>'
    - '(?:cancel|can not make) ~~ (?:book|make|get|pick|find|come) ~ (?:another|new|different|instead)'
    - '<visit> ~~ (?:move|change) (?:it|that|the (?:time|day|date))'
  cancel:
    - 'cancel(?:l?ing)? (?:(?:<determiner>|<relative>|<weekday>|<month>|existing|upcoming|current|next|dental|dentist|doctor|tomorrow|today|morning|afternoon|[ap]m|oclock|[\d:]+(?:th)?) )*<visit>'
    - 'cancel(?: it| that| this| item)?<end>|cancel (?:for |on |my |the |this |next )*(?:<weekday>|<month>|tomorrow|today|<relative>|\d+th|\d+(?::\d\d)? (?:[ap]m|oclock))|cancel (?:it|that) '
    - '(?:make|about|it is|have) a cancell?ation<end>|^(?:a )?cancell?ation<end>|<visit> ~ cancell?ed|call off ~ <visit>|(?:can not|not be able to|unable to|not going to(?: be able to)?|will not) (?:make|attend|come to|keep|make it to|be coming to|be at) (?:my|the|his|her|our) ~ <visit>|(?:no longer|do not) (?:need|want) (?:my|the|that) <visit>'
  lookup:
    - '(?:when|what time|what day|what date|which day) ~ (?:my|our|his|her) ~ <visit>'
    - '(?:when|what time|what day) (?:am i|are we|is (?:he|she|my <relative>)|i am|do i|should i) (?:\w+ ){0,3}(?:booked|due|coming|scheduled|seeing|come in)'
    - '(?:check|confirm|remind me|forgot(?:ten)?|look up|find out|verify|remember)(?: (?:on|of|about|when|the time of|the date of|the time|for))* (?:my|our|his|her) (?:(?:<relative>|next|upcoming|dental) )*(?:appointment|booking)'
    - '(?:do|if|whether) (?:i|we) (?:still |already )?have (?:an?|any) (?:upcoming )?(?:appointment|booking)|have i got (?:an?|any) (?:appointment|booking)|am i (?:booked|scheduled)|what appointment (?:do i|have i)'
  message:
    - '(?:leave|take|pass on|pass along|give) (?:\w+ ){0,3}(?:message|note|voicemail)|(?:call|ring|phone) me back|call ?back (?:from|please)|(?:request|like|want|get) a call ?back'
  services:
    - '(?:what|which) (?:(?:kinds?|sorts?|types?) of )?(?:services|treatments|procedures|appointment (?=do you (?:offer|do)))|what do you (?:offer|provide)|list (?:of |your )+services'
  insurance:
    - '(?:what|which) (?:\w+ )?(?:insurance|plan|insurer|cover(?:age)?) ~ (?:on file|on record|for me|am i|do i|i have|i am|my|is listed)|(?:my|his|her|our) (?:<relative> )?(?:dental |health )?(?:insurance|insurer|coverage)|am i (?:insured|covered)|what plan am i'
  price:
    - 'how much(?! (?:notice|time|longer|earlier|pain))|prices?|pricing|costs?|(?:fee|charge|rate)s? (?:for|of)|(?:do|would|will) you charge|how expensive|what (?:is|are) (?:the|your) (?:fee|charge|rate)s?|set me back'
  book:
    - '(?:book|booking|schedule|scheduling|make|making|set up|setup|arrange|get|reserve|fix|request|organi[sz]e|find|put in for|sort out) (?:(?:me|us|him|her|in|for|up|an?|my|our|the|that|this|another|new|next|1th|item|some|<relative>|<clinician>|dental|teeth|tooth|routine|regular|quick|urgent|emergency|annual|yearly|follow|medical|\d+ month|\d) )*<visit>'
    - '<want> (?:(?:for|an?|my|another|new|to have|<clinician>|dental|teeth|routine|regular|quick|urgent|emergency|annual|yearly|follow up|\d+ month) )*(?<!have an )(?<!have a )(?<!have my )(?:appointment|booking|<service>)'
    - '(?:book|fit|squeeze|pencil|put|get|slot|schedule|sign) (?:me|us|him|her|myself|my <relative>) (?:in|down|up|for|with)|(?<!\ba )(?<!the )(?<!my )(?:book|schedule)(?: it| that| item| in| me| something)?<end>|book (?:it |that |item |something )?(?:for|on|at|with|in) (?!a (?:flight|hotel|table))'
    - '(?:to|can i|could i|can we|can (?:he|she)|should) (?:come and |come in and |go |get in to )?(?:see|visit|be seen by|meet(?: with)?|consult|go to|get to) (?:(?:an?|the|my|your|this|that) )?<clinician>|(?:to|can i|could i|can (?:he|she|we)) (?:come in|be seen|get seen|get in)'
    - '(?:any|an|have|got|what|soonest|earliest|next|1th)(?: \w+)? (?:appointment|openings?|slots?|availability|spaces?)(?! with (?:my|the) (?:bank|lawyer))(?<!have an appointment)(?<!got an appointment)|^(?:an? |new )?(?:appointment|booking)<end>'
    - '(?:register|sign up|join)(?: \w+){0,3} (?:patient|practice|clinic)|(?:become|am|be) a new patient|teeth (?:cleaned|whitened|checked|looked at)'
# "Don't cancel it" asks for nothing.
negated: ['(?:not|never|no need|nor|any\w* (?:but|except)|instead of|rather than)(?: (?:want|need|like|trying|calling|looking|wish|going|to|you|it|a|an|the|for|with|see))*$']
before_clinician: ['(?:with|see|prefer|is|not|but)$']
# "Doctor Jones" names someone, and "the doctor says" does not.
before_a_name: ['(?<!the )(?<!a )(?<!my )(?<!that )(?<!this )(?<!any )(?<!which )(?<!other )(?<!your )(?<!eye )doctor$']
not_a_service: ['check(?! ?ups?\b| ?[,.?]|$| please)|check(?<=please check)(?! up)|check(?<=me check)|check(?<=to check)(?! up)|checked(?<!teeth checked)|clean (?:my|the|a|up)(?! teeth)']

answers:
  'yes':
    - 'yes|yeah|yea|yep|yup|ya|yah|aye|sure|okay|alright|correct|right|exactly|absolutely|definitely|certainly|indeed|affirmative|precisely|perfect(?:ly)?|great|good|fine|excellent|wonderful|fantastic|lovely|brilliant|awesome|terrific|super|cool|ideal|nice|agreed?|confirm(?:ed)?|approved?|true|accurate|acceptable|suitable|of course|go ahead|go for it|proceed|please do|do (?:it|that|so)|book (?:it|that)|works?|suits?|will do|(?:you|u) (?:have )?(?:got|nailed) it|that is (?:it|the item|what i)|spot on|love (?:that|to|it)|like (?:that|to)<end>|i (?:do|would|am|have)<end>|(?:it|that) (?:is|does|would)<end>|(?:he|she|they) (?:has|have)<end>|why not|no problem|take (?:it|that)|by all means|granted|go on|try (?:it|that)|^please(?: and thank you)?(?: [.])?$'
  'no':
    - '<start>(?:no|nope|nah|naw|negative|never|not really|not (?:at )?(?:all|quite|yet|now|exactly))(?! (?:problem|worries|changes?))'
    - 'incorrect|wrong|false|no thanks?|no thank you|no good|no need|no way|not (?:\w+ ){0,2}(?:right|correct|work|suit|good|okay|fine|it|that|true|necessary|needed|interested|now|today|moment|time|yet|want|need|think so|what i)|(?:i|we) (?:do|would|have|can|am) not<end>|(?:he|she|they) (?:has|have) not<end>|rather not|(?:absolutely|definitely|certainly|of course) not|(?:maybe|perhaps|probably|possibly) (?:\w+ ){0,2}(?:later|(?:an|some )other time)|(?:do|done|take care of) (?:\w+ )?later|i will (?:pass|wait)|hold off|on hold|not (?:wish|ready|like)'
  # With any of these, a yes is not consent.
  qualifier:
    - 'but|however|though|although|except|unless|if|only|instead|rather|actually|wait|hold on|hang on|maybe|perhaps|probably|possibly|might|not|no(?! (?:problem|worries|changes?))|never|change|different|another|other|else(?! [.?]|$)|earlier|later|sooner|prefer|(?:be|is) better (?:at|on|if)|switch|move|hate|impossible|terrible|awful|bad|problem|to check|me check|ask|wife|husband|think about|unsure|^i (?:think|guess|suppose)(?: so)?(?: [.?]|$)|provided|as long as|first|1th|before(?! [,.])|until|sorry|make it(?! (?:so|happen|please|for then)| [.,]|$)|what about|how about'
  changing_question: ['^but|though|instead|rather|change|different|another|earlier|later|sooner|switch|move|make it|before (?:you|we|i|that)|1th|wait|(?:did|do) you (?:say|mean)|was that|are you sure|female|male|woman|man']
  asked_back: ['^(?:(?:is|was|does|would|will|are) (?:that|it|this|you)|really|sure \?|right \?|okay \?)']
  harmless: ['if (?:need be|possible|they have time|(?:that|it) (?:works|is (?:okay|available|possible)))|why not|no problem|no worries|not a problem|could not be better|nothing else|can not wait|if you (?:would|could|can|do not mind)|do not mind']
  backchannel: ['^(?:(?:mhm|um|okay|yeah|yes|yep|right|sure|alright|i see|oh|got it|good|great|[,.]) ?)+$']
  thanks: ['thanks?|cheers|appreciate|grateful|i am (?:good|fine|okay)|that is it<end>']

picks:
  other_day: ['(?:another|different|other|some other) (?:day|date)s?']
  first: ['(?:1th|earlier|earliest|former|sooner) (?:item|option|slot|choice|time|appointment|doctor|dentist)(?! (?:available|you have))|(?:number|option) 1|the (?:1th|former|earlier)<end>|^1th<end>']
  second: ['2th (?:item|option|slot|choice|time|appointment|doctor|dentist)|(?:number|option) 2|the 2th<end>|^2th<end>']
  third: ['3th (?:item|option|slot|choice|time|appointment|doctor|dentist)|(?:number|option) 3|the 3th<end>|^3th<end>']
  fourth: ['4th (?:item|option|slot|choice)|(?:number|option) 4']
  fifth: ['5th (?:item|option|slot|choice)|(?:number|option) 5']
  middle: ['middle (?:item|option|slot|time)|in the middle|the middle<end>']
  last: ['(?:the|that) (?:last|later|latest|latter|final)(?: (?:item|option|slot|choice|time|appointment|doctor|dentist)|<end>)|last item|^later item']
  later: ['too early|later(?! (?:than|this|next|in the|today|on (?:in|<weekday>)))|later than (?:that|those)|after (?:that|those)']
  earlier: ['too late|earlier(?! (?:than|this|next|in the))|earlier than (?:that|those)|sooner|before (?:that|those)']
  other: ['anything else|(?<!i have )something else|what else|(?:any|some) ?others?|(?:other|more|different|another) (?:times?|options?|slots?|openings?|choices?|item)|none of (?:those|them|these)|neither|any more']
  any: ['either|any ?(?:one|body|item)|any (?:of them|<clinician>|is fine|will do)|^any<end>|whoever|whichever|(?:do not|does not) (?:really )?(?:mind|care|matter)|no preference|not (?:fussed|bothered|fussy)|you (?:choose|pick|decide)|up to you']
  described: ['(?:the|that) (?:\S+ ){1,3}item']
# Asking for a different time, even when phrased as "an earlier one".
asks_for_more: ['(?:an?|any|anything|something|bit|little) (?:earlier|later|sooner)']

subjects:
  other: ['(?:for|book|booking|bring|of|about|is|cancel|move|reschedule|change|get|and|check|^) ?(?:my|our) (?:(?:little|elderly|young(?:est|er)?|old(?:est|er)|eldest|teenage|\d+ year old) )?(?P<who><relative>)', '(?:my|our) (?P<who><relative>) (?:needs?|has|wants?|would like|is due|appointment)', '(?:for|^|it is) ?(?P<who>someone else|somebody else|another person|a <relative>)', 'on behalf of (?:my |a )?(?P<who>\w+)', '(?P<who>his|her) (?:next )?appointment']
  self: ['for (?:me|myself)(?! (?:to|please))|my (?:(?:own|next|upcoming|existing|current|dental|dentist|doctor|tomorrow|morning|afternoon|[ap]m|oclock|<weekday>|[\d:]+) )*(?:<visit>|insurance|plan|teeth)|book me|am i|do i have|i have (?:got )?an? (?:\w+ )?<visit>|^(?:it is )?(?:just )?(?:me|myself|mine)<end>|i am the patient']
same_relative: {mom: mother, mum: mother, dad: father, boy: son, girl: daughter, kid: child, kids: child, children: child}

new_patient: ['(?:am|is|are|be|as|become|becoming) (?:a )?new(?: patient| here| to (?:the|your|this) (?:practice|clinic|area|office))|i am new|^(?:a )?new patient|never been|(?:have|has) not been (?:to|here|there|in|with|before)|(?:my|his|her|our|the) 1th (?:time|visit)|not (?:yet )?(?:registered|a patient)|(?:like|want|need) to register']
existing_patient: ['(?:existing|current|returning|registered) patient|already (?:a patient|registered)|not (?:a )?new|(?<!not )(?<!never )been (?:here|there|in|to you|with you|coming)']

wrong:
  name: ['(?:wrong|change the|not my|not the right|got my) (?:name|person|patient|spelling)|(?:name|spelling) (?:is )?(?:wrong|not right|incorrect)|that is not me|spel(?:t|led) (?:\w+ )?wrong|^(?:the|my) (?:name|spelling|patient)<end>']
  birth_date: ['(?:wrong|change the|not my) (?:date of birth|birthday|birth date)|(?:date of birth|birthday|birth date) (?:is )?(?:wrong|not right)|^(?:the|my) (?:date of birth|birthday)<end>']
  phone: ['(?:wrong|change the|not my|different|another) (?:phone )?number|number (?:is )?(?:wrong|not right)|^(?:the|my) (?:phone )?number<end>']
  clinician: ['(?:wrong|change the|different|another|other) <clinician>|^the <clinician><end>|(?:see|with|prefer) (?:someone|somebody) else']
  service: ['(?:wrong|change the|different) (?:service|treatment|type)|^the (?:service|treatment)<end>']
  when: ['(?:wrong|change the) (?:time|day|date)|(?:time|day|date) (?:is )?(?:wrong|not right|does not work)|^(?:the )?(?:time|day|date)<end>']

questions:
  clause_start:
    - '(?<=[.?] )\w+|(?<=, )and'
    - '(?:(?<=, )(?:(?:and|but|also|so|oh) )*|(?<=\w )(?:(?:and|but|also) )+)(?:<question_word>|(?:please )?(?:tell|give|get|find|let me (?:know|have))|i (?:also )?(?:need|want|would like))'
    - '(?:(?<=^yes )|(?<=^yeah )|(?<=^no )|(?<=^okay )|(?<=^sure )|(?<=please )|(?<=good )|(?<=great )|(?<=fine )|(?<=correct )|(?<=right )|(?<=works )|(?<=thanks )|(?<=perfect ))<question_word>'
  asks: ['^(?:(?:and|also|oh|um|so|but|well|okay|just|then|now|please|by the way|1th|sorry) )*(?:<question_word>|(?:is|are|does|have you|has|any) \w+ \w+)', '\?$', '(?:tell|give) me|(?:like|want|need|wanted) to (?:know|ask|find out)|wonder(?:ing|ed)?|a question|let me know|(?:the|your|their|and) (?:\w+ )?(?:address|(?:tele)?phone number|contact|hours|directions|location)|their number|information (?:on|about)|curious|find out']
  # A question with one of these is about the clinic, whatever service or day it mentions.
  about_clinic: ['(?:you|anybody|anyone) (?:work|there|in)(?: on)? (?:\w+days|weekends|evenings)|how late|stairs|(?:other|another) (?:locations?|branch\w*)|jobs?|^(?:do|does|will) (?:i|he|she|we) (?:have to|need(?: to)?|get)|(?:each|every) time|no show|miss(?:ed|ing)? (?:an?|my) <visit>|deposit|payment|pay (?:by|with|in|monthly)|membership|(?:you|clinic|office|practice|they|it) (?:\w+ )?(?:open|closed?|shut)|(?:opening|office|your|business) (?:hours|times)|how long (?!until|till|is the wait)|how (?:early|often|far|soon before)|policy|notice|fee (?:if|for (?:cancel|miss))|cancell?ation (?:fee|charge)|what (?:happens|if(?! we| you| it| i (?:come|do|take))|should i bring)|bring|park\w*|address|located|wheelchair|(?:take|accept|taking|accepting|see|treat) (?:\w+ ){0,2}(?:patients|insurance|cards?|children|kids|cash)|before (?:my|an?|the) <visit>|after (?:my|an?|the) <visit>|to (?:my|the) <visit>|involve|include|hurt|last<end>|(?:be|am|running) late|remind(?:er|ers)|online|by (?:email|text)|referral']
  addresses_clinic: ['(?:do|are|will) you(?! think| know| recommend)|from you|your (?!opinion|advice)\w+|a (?:note|letter|receipt|copy)']
  # A question with one of these asks for a time in the diary.
  availability: ['availab\w+|(?:anything|something|free|openings?|slots?|spots?|room|space)(?! (?:parking|wifi|of charge))|(?:how|what) about|possible|(?:can|could|may|shall) (?:i|we|you|he|she) (?:please )?(?:reserve|schedule|do|come|make|have|get|try|see|go|take|book|put|set|fit)|works?|do you have|have you got|instead|okay|alright']
  # Words that such a request uses, which so add nothing new.
  request_words: >-
    available availability free opening openings slot slots spot room space possible possibly chance
    maybe perhaps prefer preferred preferably ideally ideal best better suit suits work works working try
    make book booked booking schedule set put fit day date times week early late sometime round approximately
    sounds hoping looking thinking wondering love wanted needs needed done teeth tooth will let change move
    switch meant mean kindly able one mhm perfect lovely visit dentist quick regular routine due

names:
  lead_in: ['(?:(?:my|his|her|their|the|patient) )+(?:(?:full|first|last|1th|family|given|middle|second|2th) )?(?:name|surname)(?: is)?|(?:first|1th|last|family|given) name(?: is)?|surname(?: is)?|name is|(?:it|that|this|he|she) is(?: for| under| called| spel(?:led|t))?|i am|they are|spel(?:led|t)|under|speaking|here|called|for|and|yes|yeah|sure|okay|um|oh|hi|hello|please|thanks|thank you|sorry|no|of course|mr|mrs|ms|miss|myself|me|space|(?:my|our) <relative>']
  # In the caller's own capitals, so that "this is Jane Doe" is told from "this is very urgent".
  introduced:
    self: '(?i:my name is|my name''s|this is|i am|i''m|it''s|name''s) (?P<name>[A-Z][\w''-]+(?: [A-Z][\w''-]+){1,3})|(?i:my name is|my name''s) (?P<lower>[\w''-]+ [\w''-]+)'
    other: '(?i:(?:his|her|their|patient''s|son''s|daughter''s) name is|for|under(?: the name)?|called|named|son|daughter|wife|husband|mother|father|child|mom|mum|dad),? (?P<name>[A-Z][\w''-]+(?: [A-Z][\w''-]+){1,3})'
  born: ['born(?: on)?|date of birth(?: is)?|birth ?day(?: is)?|birth ?date(?: is)?|dob(?: is)?|d \. o \. b']
  postcode: ['(?:zip|post|postal) ?code(?: is)?|zip(?: is)?']
  date: ['(?:the )?\d\d?(?:th)? (?:of )?<month>(?: ,)? \d\d(?: ?\d\d| 0 \d)?|<month> (?:the )?\d\d?(?:th)?(?: ,| of)? \d\d(?: ?\d\d| 0 \d)?|\d+[-/.]\d+[-/.]\d+']
  # Where the date starts in "Jane Doe, born the 4th of May 1960". In the caller's own spelling.
  date_begins: '(?<=\w\w)[ ,.]+(?:and )?(?:(?:my|his|her|the) )?(?:(?:i|he|she) was )?(?:born|date of birth|birth ?da|dob\b|d\.o\.b|\d|the (?=\w+(?:st|nd|rd|th)\b)|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? (?:the )?(?:\d|\w+(?:st|nd|rd|th)\b|twenty|thirty))'
