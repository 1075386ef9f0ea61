# For answering questions from the clinic's documents.

# How documents are cut up, as plain regular expressions.
forms:
  money: '(?i)[$£€¢]|\b(?:dollars?|bucks|pounds? sterling|euros?|quid|pence|cents?|usd|gbp|eur|cad|aud|nzd)\b|\w pounds\b|\b\d+p\b|\b(?:costs?|fee|price|charge|deposit)s?(?: (?:is|are|of|from))?:? \d+(?![\d ]*(?:%|percent|hour|day|minute))'
  label: '^(?:Q|A|Question|Answer)\d*[:.]\s+'
  sentence_end: '(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\bNo\.(?= \d))(?<!\b[B-PR-Z]\.)(?<=[.?!])(?<![ap]\.m\.(?= (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day))\s+(?=[A-Z"])'
  refers_back: '(?:It|They|She|He|This|That|These|Those|Otherwise|If not|Both|Her|His|Their)\b'
  yes_or_no: '^(?:Yes|No|Absolutely|Of course|Sure|Certainly|Definitely|Not at all)[.,!](?:\s+|$)'
  services: '(?i)services|treatments?|procedures|we (?:offer|provide|do)\b'
  inline_services: '(?i)(?:we (?:offer|provide|do)|(?:services|treatments)(?: \w+){0,3} (?:includes?|are)):? (?P<items>(?:[^,.]{3,40}, ){2,}[^,.]{3,40},? and [^,.]{3,40})\.'
  between_items: ',? and (?!.*,)|, '
and_more: and more
stemmer: english

# Words in a question that need no counterpart in its answer.
small_talk: >-
  able about actually ahead allow allowed already always anybody anyone anywhere around ask available
  away back bit clinic come coming could dental dentist dentists doctor done else even ever every exactly
  find folks get gets getting give go goes gonna got guys handle happen happens help hello kind know let
  little look make many may maybe mean much near nearby need needs offer office okay ones people person
  place policy possible practice put really right set sort somebody someone somewhere still stuff supposed
  take taking tell thing things told use used using usually wanted way will wonder wondering work would
  yall appointment appointments visit visits patient patients question ok guess hi ive im id day time
  provide accept currently along ago whole while again once since during same per please quick

# What callers ask about: how they say it, then how a document would. Tried in order, on
# normalised words, in the notation of words.yaml. Model-written.
topics:
  - ['(?:what|which) (?:should|do|must) (?:i|we) (?:need to |have to )?(?:bring|take)|(?:bring|have) (?:along|with me)|(?:need|have) to bring|anything ~ bring', 'bring ~ (?:id|identification|licen[cs]e|cards?|list|referral)|what to bring|photo id']
  - ['new patients?|(?:anybody|anyone|people) new|new people|taking on|join|sign up|register', 'new patients?|regist\w+|join']
  - ['1th (?:visit|time|appointment|day|session)', '1th (?:visit|appointment|session)|new patients?|evaluation|initial']
  - ['how (?:early|far ahead|soon|long before) ~ (?:arrive|show up|get there|come|be there)|(?:arrive|show up|get there|come in|be there) (?:\w+ )?(?:early|ahead)', '(?:arrive|check in|come|get here|be here) ~ (?:early|ahead|before)']
  - ['(?:running|run|am|be|show up|arrive|turn up|get there) (?:\w+ ){0,3}(?:late|behind)|(?:stuck in )?traffic|held up|lateness|grace period', 'hold your|running behind|minutes late|late arriv\w+|(?:running|arrive|are) late|lateness']
  - ['which (?:bus|train)|catch', 'bus|buses|train|routes?']
  - ['lunch\w*|midday', 'lunch\w*']
  - ['holidays?|christmas|thanksgiving|easter|new years?|memorial day|labor day|4th of july|july 4th', 'holidays?|christmas|thanksgiving']
  - ['snow\w*|icy|ice|storms?|bad weather|weather|roads', 'snow\w*|weather|storms?']
  - ['after hours|out of hours|when you are closed|middle of the night|at night|on call|overnight', 'after hours|out of hours|on call|when (?:we are|the office is) closed|outside ~ hours']
  - ['weekends?', 'saturdays?|weekends?']
  - ['evenings?|after work|open late|stay late|late night', 'evenings?|(?:7|8)(?::\d\d)? pm']
  - ['(?:what time|when|how late|how early) ~ (?:open|close|shut|start|there|finish)(?: up| until| till)?|(?:opening|office|business|your) (?:hours|times)|hours|open(?: up)?|closed?|shut', '\d+(?::\d\d)?(?: [ap]m)? (?:to|until|and) (?:\d+(?::\d\d)?|noon)|(?:open|close)s? at|closed|(?:not|are) open']
  - ['electric(?: car| vehicle)?|plug ~ in|charg\w+ ~ car|chargers?|charging|tesla', 'electric|charg(?:er|ers|ing)']
  - ['(?:handicap\w*|disabled|accessible) (?:parking|spaces?|spots?)|blue badge', '(?:accessible|disabled|handicap\w*) (?:parking|spaces?|spots?|bays?)']
  - ['(?:leave|put) (?:my|the) car|park(?:ing)?(?: my car| lot| spaces?)?|car park', 'park\w*']
  - ['bikes?|bicycles?|cycl\w+', 'bikes?|bicycles?|cycl\w+']
  - ['drop (?:me )?off area|(?:let|drop) me (?:out|off)|my ride', 'drop off|dropped off|loading']
  - ['public transport\w*|transit|without a car|(?:do not|can not) drive', 'bus|buses|train|subway|rail|metro|tram|station|shuttle']
  - ['trains?|subway|metro|tram|tube|underground|light rail', 'trains?|subway|rail|metro|tram|tube|station']
  - ['(?:another|other|second|2th|more than 1|different) (?:branch\w*|locations?|offices?|sites?)(?: across town)?|branch\w*', 'only location|locations|branch\w*|(?:2th|other) (?:office|location|site)']
  - ['(?<!email )(?:street )?address|where (?:exactly )?(?:are you|is (?:the|your) (?:office|clinic|practice|surgery|building))(?: guys)?(?: located| based| at)?|located|location|whereabouts|how do i (?:find|get to) you|directions|what street', '\d+ (?:\w+ ){1,3}(?:street|road|avenue|lane|drive|boulevard|parkway|way|court|place|ave|rd|st)|address is|located|find us at']
  - ['floor|suite', 'floor|suite']
  - ['building look like|landmarks?|drive past|recogni[sz]e|next to|across from', 'look for|across from|next (?:door )?to|opposite']
  - ['(?:up)?stairs|steps|climb|elevator|lift', 'elevator|lift|stairs|step free|steps|ramp|ground (?:floor|level)']
  - ['wheel ?chairs?|walker|scooter|accessible|disab\w+|handicap\w*|mobility|ramp', 'wheel ?chairs?|ramp|step free|accessib\w+']
  - ['(?:service|guide|support|seeing eye|assistance) (?:dog|animal|cat)s?|dogs?|cats?|pets?|puppy', 'dogs?|animals?|pets?']
  - ['deaf|hard of hearing|sign(?: language| for)|hearing aids?|asl', 'sign language|hearing|deaf|asl']
  - ['translat\w+|interpret\w+|languages?|(?:not|no|much) (?:\w+ ){0,2}english', 'interpret\w+|translat\w+|languages?|speaks?']
  - ['bathrooms?|restrooms?|toilets?|loo|washrooms?', 'bathrooms?|restrooms?|toilets?']
  - ['diapers?|nappy|change (?:my|the|a) baby|changing table', 'diaper|baby chang\w+|changing table']
  - ['wi ?fi|internet|get online', 'wi ?fi|internet|wireless']
  - ['coffee|tea|something to drink|drinks?|snacks?', 'coffee|tea|drinks?|refreshments?|water']
  - ['shower\w*|rinse off|wash up', 'showers?']
  - ['lock (?:up )?(?:my|our) \w+|lockers?|valuables', 'lockers?']
  - ['(?:left|lost|forgot) (?:my|a|an|some) (?!password|card|log)\w+|lost (?:and found|property)', 'lost (?:and found|property|items)|left behind']
  - ['wear|dress|clothes|clothing', 'wear|cloth\w+']
  - ['e ?mail\w*(?: address)?(?: i can write to)?', '(?:our )?e ?mail(?: address)? (?:is|us|at)|e ?mail \w+ \w+ \. \w+']
  - ['fax\w*(?: number)?', 'fax(?: number)?(?: is| us| at| on| to)* \d[\d-]*']
  - ['(?:tele)?phone number|number ~ (?:call|ring|reach)|(?:your|best|direct) number|contact number', '\d{3}[ -]\d{3,4}[ -]\d{4}|\d{5} \d{6}']
  - ['password|log ?in|locked out', 'password|log ?in']
  - ['web ?site|online|portal|the app|an app', 'web ?site|online|portal|app']
  - ['paperwork|forms?|fill (?:out|in)|questionnaire', 'forms?|paperwork|questionnaire']
  - ['referrals?|refer(?:red)?|(?:doctor|gp|physician) ~ send me', 'referrals?']
  - ['(?:stop|turn off|opt out of) ~ (?:texts?|reminders?|messages)', 'stop|opt out']
  - ['remind\w*|heads up', 'remind\w+']
  - ['(?:how much|how many \w+|enough) (?:notice|warning)|(?:how (?:far|long)|when) ~~ cancel\w*|cancell?ations?|cancel\w*|notice|call off', 'notice|cancel\w*|can not make it']
  - ['no shows?|miss(?:ed|ing)?|(?:do not|not) (?:show|turn) up', 'miss(?:ed)?|no shows?']
  - ['wait(?:ing)? ?list|(?:if|when) (?:someone|somebody|something) (?:cancels|opens up)|get in sooner|standby', 'wait(?:ing)? ?list|short notice|opens up|standby']
  - ['walk ins?|walk in|(?:drop|stop|pop) (?:in|by)|without (?:calling|an appointment|booking)(?: 1th)?', 'walk ins?|appointment only|by appointment']
  - ['how long(?! (?:has|have|do you keep))(?: ~ (?:take|last|be there|be|is|are))?|how much time|(?:set aside|block off|block out)', '\d+ minutes(?! late| early| ahead| before)|an hour|\d+ hours?(?! notice| late)|ready (?:in|within)|takes?']
  - ['payment plans?|instal\w+|financ\w+|spread ~ out|(?:little|bit) at a time|pay (?:monthly|over time|it off)|monthly payments?|money is tight', 'instal\w+|payment plans?|financ\w+|monthly|care ?credit']
  - ['amex|american express', 'american express|amex']
  - ['(?:health|flexible) (?:savings|spending)(?: account| card)?|hsa|fsa|flex (?:card|account|spending)', 'hsa|fsa|health savings|flexible spending']
  - ['(?:write|take|accept|by|with|personal) (?:you )?(?:a )?che(?:ck|que)s?(?! up)', 'che(?:ck|que)s(?! up)|by che(?:ck|que)']
  - ['(?:credit|debit|bank) cards?|(?:by|take|accept|with a|with my) cards?|plastic|visa|mastercard', '(?:credit|debit|major) cards?|visa|mastercard|by card']
  - ['(?:apple|google) pay|contactless|tap', '(?:apple|google) pay|contactless']
  - ['when ~ (?:pay|payment)|up ?front|pay (?:on the day|that day|right away|at the time)|bill me', 'due|(?:collected|payable|paid|pay) (?:at|on|when)']
  - ['(?:how|ways?) ~ pay|(?:forms?|kinds?|methods?|types?) of payment|payment (?:methods?|options?)', 'cash|(?:credit|debit|major) cards?|visa']
  - ['(?:talk|speak|ask|call) ~ (?:bill|billing|statement|invoice)|billing', 'billing|accounts']
  - ['(?:do not have|no|without|not got) (?:\w+ ){0,2}(?:insurance|coverage|cover)|uninsured|not insured|self pay', 'uninsured|without (?:\w+ )?(?:insurance|coverage)|no insurance|self pay|membership']
  - ['(?:not in|out of) (?:\w+ ){0,3}network', 'out of network']
  - ['claims?|(?:bill|file with) my insur\w+', 'claims?']
  - ['insur\w+(?: plans?| compan\w+)?|in network', '(?:accept|take|in network|participate|work with|contracted) ~~ (?:insur\w+|plans?|ppo|aetna|cigna|delta|blue|bupa)|insur\w+ (?:we )?accept\w*|insurers we|plans we']
  - ['estimates?|quote|what i will owe', 'estimates?|quote']
  - ['receipts?|itemi[sz]ed', 'receipts?|itemi[sz]ed|superbill']
  - ['(?:cop(?:y|ies) of )?(?:my )?(?:records?|charts?|files?)', 'records?|charts?']
  - ['(?:sick|doctor|excuse|work|school) (?:note|letter|slip)|(?:note|letter|excuse) for ~ (?:work|school|boss|employer|teacher)', 'notes?|letters?']
  - ['privacy|confidential\w*|private|(?:talk|speak) to my \w+ about|share my', 'privacy|confidential\w*|permission|consent']
  - ['unhappy|feedback|not (?:happy|satisfied)|complain\w*', 'complain\w*|feedback|grievances?|concerns?']
  - ['child ?care|babysit\w*|(?:watch|mind|keep an eye on|look after) my \w+', 'supervis\w+|child ?care|unattended']
  - ['(?:drop|leave) (?:my )?(?:\S+ ){0,4}(?:off|alone)|by (?:him|her|them)sel\w+|(?:come|go) alone|on (?:his|her|their) own|have to (?:stay|be there)', 'parent|guardian|alone']
  - ['how (?:old|young)|youngest(?: age)?|(?:what|minimum) age|age limit', 'aged?|ages|years old|birthday']
  - ['(?:(?:can|could|may) )?(?:my |a )?(?:<relative>|someone|somebody) (?:\w+ ){0,2}(?:come|stay|sit|be) ~ (?:with me|watch|room|in|along)|bring (?:a friend|someone|somebody|my (?:wife|husband|partner|mom|mother|sister))', 'accompan\w+|sit in|with you|companion|bring (?:a friend|someone)']
  - ['whole family|(?:all|both) (?:of )?(?:my|the|our) (?:kids|children)|back to back|together', 'back to back|family (?:block|appointment)|together|siblings']
  - ['kids?|child|children|toddlers?|bab(?:y|ies)|little ones?|(?:my )?\d+ year old|sons?|daughters?', 'child\w*|kids?|p(?:a)?ediatric|famil\w+|all ages|under 18']
  - ['laughing gas|nitrous(?: oxide)?|the gas', 'nitrous|laughing gas']
  - ['(?:put|knock) \w+ (?:to sleep|under|out)|be asleep|sedat\w+', 'to sleep|sedat\w+|an(?:a)?esthe\w+']
  - ['nervous|scared|afraid|anxious|terrified|anxiety|phobia|frightened', 'nervous|anxi\w+|fear\w*|sedat\w+']
  - ['wom[ae]n|lady|female|male|a man', 'female|male']
  - ['(?:same|different) (?:person|people|dentist|doctor|hygienist|therapist)(?: (?:each|every) (?:time|visit))?', 'the same|primary']
  - ['who (?:are|is) (?:the|your) (?:dentists?|doctors?|therapists?)|names of', 'doctor \w+']
  - ['zoom|video(?: calls?)?|virtual\w*|remote\w*|tele\w+', '(?:by|secure|over) video|video (?:visit|call|appointment|session|consult)\w*|virtual|tele(?:health|dentistry|medicine)']
  - ['house calls?|home visits?|come to (?:my|the|our) (?:house|home)', 'house calls?|home visits?']
  - ['bleach\w*|whiten\w*|whiter', 'whiten\w+|bleach\w+']
  - ['false teeth|dentures?|partials?', 'dentures?']
  - ['invisalign|aligners?|invisible braces|straighten\w*', 'invisalign|aligners?|orthodont\w+']
  - ['braces', 'braces|orthodont\w+']
  - ['pull\w*|extract\w*|(?:take|taken) out|remov\w+', 'pull\w*|extract\w+|remov\w+|oral surg\w+']
  - ['grind\w*|clench\w*|(?:night|mouth) ?guards?', 'grind\w*|(?:night|mouth) ?guards?']
  - ['caps?|crowns?', 'crowns?']
  - ['cavit(?:y|ies)|fillings?', 'fillings?']
  - ['x ?rays?|radiographs?', 'x ?rays?|radiograph\w*']
  - ['same day|seen today|emergenc\w+|urgent\w*', 'same day|emergenc\w+|urgent']
  - ['how many', '[2-9]|\d\d']
  - ['how often', 'every \w+ (?:months?|weeks?|years?)|(?:twice|once|times) a (?:year|week)']
  - ['buy|sell|purchase|for sale', 'sold|sell|sale|purchase|buy']

# The LLM chooses among passages only if it gets all of these right: a question, the label of its
# answer, and the passages.
llm_trial:
  - [Where do I leave the car?, b, [We open at nine., Parking is behind the building., Dogs are welcome.]]
  - [Is there a piano in the lobby?, null, [The lobby has free coffee., We take cards., We are on Elm Road.]]
  - [Can I pay with plastic?, c, [Bring a photo ID., We use plastic covers on chairs., We accept credit cards.]]
  - [Who founded the practice?, null, [The practice is on the second floor., Our manager handles complaints.]]
  - [Will you see my six-year-old?, a, [We treat children of all ages., We close at six., Records are kept for six years.]]
  - [How deep is the pool?, null, [The pool is heated., Towels are provided.]]
