# Words that end the ordinary conversation (R8). Model-written: a clinician must approve them.
# words.yaml explains the notation.

macros:
  cannot: '(?:can not|could not|unable to|not able to|can (?:barely|hardly|scarcely)|barely|hardly|struggl\w+(?: to| for| with)?|trouble|difficult\w*(?: to| in| with)?|hard (?:to|time)|hard for \w+ to|problems?(?: with)?|fighting (?:to|for)|impossible to|will not|not|stopped|no longer|never)'
  pain: '(?:pains?|painful|hurt\w*|ach\w+|tight\w*|pressure|crush\w+|squeez\w+|heav\w+|burning|discomfort|killing|agony|stabbing|band|weight|elephant|vice|sore|gripping|on fire|explod\w+|funny)'
  swelling: '(?:swell\w*|swollen|puff\w+|balloon\w*|blown up|blowing up|closing|closed|tight\w*)'
  pills: '(?:pills?|tablets?|medication|medicines?|meds|painkillers?|paracetamol|tylenol|ibuprofen|aspirin|drugs?|insulin|capsules|opioids?|oxy\w+|antidepressants)'
  limb: '(?:arms?|legs?|side|face|hand|body)'
  lots: '(?:heav\w+|bad(?:ly)?|a lot|lots|so much|loads|everywhere|all over|profuse\w*|severe\w*|serious\w*|uncontroll\w+|non ?stop|pour\w*|gush\w*|spurt\w*|squirt\w*|pump\w*|stream\w*|soak\w*|drench\w*|pool|massive\w*|like crazy|for hours|filling|full of)'
  myself: '(?:myself|himself|herself|themselves|themself|my self)'

self_harm:
  - 'suicid\w+|self harm\w*|(?:kill|hang|harm|drown|shoot|top|starve|poison|off|unalive)\w* <myself>|(?:hurting|cutting|burning) <myself>(?! (?:shaving|by accident))|(?:to|might|will|could) (?:hurt|cut) <myself>|(?:hurt|cut) <myself> again'
  - '(?:hurt|cut|slash|slic|burn|injur|stab|scratch|harm|wound)\w* ~ (?:on purpose|deliberately|intentionally)|(?:deliberately|intentionally|purposely) (?:hurt|cut|slash|slic|burn|injur|stab|harm)\w*|(?:blade|razor|knife) to (?:my|his|her|their)'
  - '(?:end|ending|take|taking|took|ended) (?:my|his|her|their) (?:own )?life|end(?:ing)? (?:it all|things|everything)|(?:to|of|about|just) end(?:ing)? it|(?:want|wants|wanted|wish|wishing|ready|rather|deserve|planning) (?:i could |to |just )*(?:die|be dead|disappear)|wish\w* (?:i|he|she) (?:was|were) (?:dead|never born|not (?:here|alive))|better off (?:dead|without me|if i)'
  - 'not want(?:ing)? to (?:live|be (?:alive|here|around)|go on|wake up|exist|carry on)|no (?:point|reason) ~ (?:living|live|going on|go on|carrying on|life|being (?:here|alive))|not (?:see|worth) ~ (?:living|going on|carrying on|being alive)|nothing (?:left )?to live for|can not (?:go on|carry on|do this|take it|keep going) (?:any ?more|any longer|like this|living)|(?:tired|sick|had enough) of (?:living|life|being alive)'
  - '(?:slit|slash|cut)\w* (?:my|his|her|their) wrists?|(?:jump|throw)\w* (?:<myself> )?(?:off|from|in front of|under) (?:an?|the) (?:\w+ )?(?:bridge|roof|building|train|cliff|balcony|bus)|do something (?:stupid|to <myself>)|(?:never|not) wake up again|goodbye (?:note|letter)s?'

emergency:
  heart:
    - '(?:chest|breast ?bone|sternum) ~ <pain>|<pain> ~~ (?:chest|breast ?bone|sternum)|<pain> ~ (?:around|in|over|near) (?:my|his|her|the) heart|clutch\w* ~ (?:chest|heart)|sitting on ~ chest|heart ~ (?:stopped|not beating|<pain>|giving out)|(?:no|not \w+ a) (?:pulse|heartbeat)|<pain> ~~ (?:down|into|in) (?:my|his|her|the) left arm|cpr|defibrillator'
  breathing:
    - '<cannot> (?:\w+ ){0,2}breath\w*|<cannot> (?:get|catch|take|draw)\w* ~ (?:breath|air)|short(?:ness)? (?:of|on) breath|out of breath|breathless\w*|gasp\w*|suffocat\w+|chok(?:e|es|ed|ing)|breathing ~ (?:difficult\w*|problems?|trouble|hard|shallow|labou?red|funny|weird|strange\w*|stopped|noisy|fast|slow\w*|bad\w*|wrong|worse|rattl\w+|struggle|odd\w*)|(?:fighting|struggling|starving) for (?:air|breath)|(?:no|not enough) air|wheez\w+ ~ (?:bad\w*|worse|really)|(?:bad\w*|really|severe\w*) wheez\w+|inhaler ~ not (?:help|work)\w*|(?:stuck|lodged|caught) in ~ (?:throat|windpipe|airway)|airway|drown(?:ed|ing)'
  stroke:
    - '(?:face|mouth|smile|lip|eye) ~ (?:droop\w*|drop\w+|lopsided|fallen|sag\w*|crooked|slump\w*|twisted|wonky|uneven|paraly\w+)|(?:droop\w*|lopsided|sagging) ~ (?:face|mouth|smile|side)|slur\w*|garbl\w+|gibberish|(?:speech|words) ~ (?:jumbled|muddled|wrong|funny|strange|mixed up|gone|not coming)|<cannot> (?:speak|talk) (?:properly|clearly|right|at all)|<cannot> get ~ words out'
    - '<cannot> (?:lift|raise|move|feel|use)\w* (?:(?:my|his|her|their|the|1|left|right|an|either|of|both) )+<limb>|(?:numb\w*|weak\w*|paraly\w+|dead|no feeling) ~ (?:1|left|right) (?:side|arm|leg)|(?:1|left|right) (?:side|arm|leg)(?! of (?:my|his|her|the) (?:mouth|tongue|jaw|lip)) ~ (?:numb|weak|paraly\w+|dead|limp|not (?:work|mov)\w*)|arm ~ (?:gone|went|is) (?:numb|weak|dead|limp)|paraly[sz]ed|sudden\w* ~ (?:blind|lost ~ (?:vision|sight)|can not see)|worst headache'
  bleeding:
    - '(?:bleed\w*|blood)(?! (?:test|pressure|work|sugar|result|thinner|draw|sample)) ~ <lots>|<lots> (?:\w+ ){0,2}(?:bleed\w*|blood)(?! (?:test|pressure|work|sugar|result))|(?:is|keeps) (?:spurt|gush)ing|(?:bleed\w*|blood) ~~ (?:not|never) (?:\w+ ){0,3}(?:stop|slow|clot)\w*|(?:not|unable to) (?:\w+ ){0,2}(?:stop|control)\w* ~ (?:bleed\w*|blood)|(?:keeps?|kept|still) (?:on )?bleeding|bleeding (?:out|through)|los[ti]\w* ~ blood|h(?:a)?emorrhag\w+|(?:cough|vomit|throw|threw|spit|puk|bring)\w* (?:up )?(?:\w+ )?blood|covered in blood|stabbed|(?:been|was|got) shot|gunshot|(?:cut|chopped|sliced) ~ (?:finger|hand|thumb) off|artery|deep (?:cut|gash|wound)'
  consciousness:
    - 'unconscious\w*|[uo]n ?respons(?:ive|es)|not (?:\w+ )?(?:conscious|responsive|responding(?! to (?:my )?(?:email|call|message|text))|waking|moving(?! (?:it|my|the|house))|coming (?:round|around|to<end>))|(?:lost|losing|loss of|in and out of) consciousness|pass(?:ed|ing|es) out|(?:to|might|will) (?:pass out|faint|collapse)|black(?:ed|ing) out|collaps\w+|faint(?:ed|ing)|out cold|knocked (?:<myself> |him |her )?out(?! ~ (?:tooth|teeth))(?<!tooth knocked out)(?<!tooth was knocked out)(?<!tooth got knocked out)(?<!teeth knocked out)|keeled over|<cannot> (?:\w+ ){0,2}(?:wake|rouse)\w*(?! up (?:early|in time|that))|(?:will|does) not (?:respond|come (?:round|around)|open (?:his|her|their) eyes)|on the (?:floor|ground) ~~ (?:not|can not)|slumped|lifeless|(?:no|not \w+ (?:a|any)) (?:response|reaction) (?:from|out of) (?:him|her)|(?:is|am|are|be) dying(?! (?:to|for))|going to die|(?:he|she) is dead'
  fits:
    - 'seiz(?:ure|ures|ing)|epileptic (?:fit|attack|episode)|(?:he|she|<relative>) is (?:\w+ )?fitting|(?:stiff|rigid) ~~ (?:thrash|jerk|twitch)\w+|convuls\w+|(?:having|had|has|have|in|another) (?:an? |some (?:kind|sort) of )?(?:epileptic )?fits?(?! (?:for|in|me))|(?:is|are|am|started|keeps|still|stop|been|was) fitting(?! (?:me|in|a|the|my|well|properly|right))|(?:shak|jerk|twitch|thrash)\w+ ~ (?:uncontroll\w+|violently|all over|on the (?:floor|ground))|(?:stiff|rigid) and (?:\w+ )?(?:shak|jerk|twitch)\w+|foam\w* at|froth\w*|eyes ~ roll\w+'
  allergy:
    - 'anaphyla\w+|[ae]n\w{1,4}l[ae]ctic|epi ?pen|(?:severe|serious|bad|massive|huge|major|having an?|terrible) (?:\w+ )?(?:allergic|allergy|reaction)|(?:throat|tongue|lips?|neck|airway) ~ <swelling>|<swelling> ~ (?:throat|tongue|lips|neck)|hives all over|covered in hives|(?:stung|peanuts?|nuts|shellfish|allergic) ~~ (?:<swelling>|wheez\w+|hives)'
    - '<cannot> (?:\w+ )?swallow\w*|<swelling> ~~ (?:swallow\w*|drool\w+)|swallow\w* ~~ (?:swell\w*|swollen)|eye ~ swollen shut|swelling ~ (?:spread\w*|up to|reached) ~ eye'
  injury:
    - '(?:bad(?:ly)?|severe(?:ly)?|serious(?:ly)?|terribl[ey]|deep|big|large|huge|chemical|acid|electrical|degree|horribl[ey]|major|nasty) (?:burn\w*|scald\w*)|(?:burn(?:ed|t|s)?|scald\w*) ~~ (?:bad(?:ly)?|blister\w*|all over|peel\w*|charred|severe\w*|serious\w*|skin)|scalded|charred|burning through|burn(?:ed|t) raw|boiling (?:water|oil|kettle|fat)|hot oil|kettle ~ (?:over|on)|caught fire|(?:is|are|was|am) on fire|electrocut\w+|electric shock'
    - 'head (?:injury|trauma|wound)|(?:hit|bang|bump|crack|smack|smash|split|knock|struck|whack|bash|slam|hurt|cut|land)\w* (?:\w+ ){0,3}head|(?:\w+ to|(?:blow|knock|bang|kick\w*|hit|struck) (?:on|in)) the head|head ~ (?:bleeding|split|cracked)|concuss\w+|skull|(?:fell|fallen|fall) (?:down|off|from) (?:\w+ ){0,3}(?:stairs|steps|ladder|roof|height|horse|tree|window)|(?:fell|fallen) ~~ can not (?:get up|move|stand)|(?:hit|run over|knocked (?:down|over)) by a|(?:car|road|motorbike|motorcycle) (?:crash|accident)|bone ~ sticking out|broken? (?:\w+ )?(?:neck|back)'
  confusion:
    - 'sudden\w* ~~ (?:confus\w+|muddled|disorient\w+)|confus\w+ ~~ (?:sudden\w*|out of nowhere|drowsy)|(?:he|she|<relative>) (?:is|has|was|seems?|became|went|got)(?: (?:been|gone|become|got|very|really|all|so|acting|just|totally|completely))* (?:confused(?! (?:about|by|with|over))|muddled|incoherent)|disorient\w+|delirious|in ?coherent|(?:sudden\w*|all at once|out of the blue) ~~ (?:not|no longer) (?:know|recogni[sz]e|remember|make sense|making sense)|(?:he|she|<relative>) ~ not making (?:any |much )?sense|(?:does|do) not (?:know|recogni[sz]e|remember) (?:who|where) (?:he|she|i|they|we) (?:is|am|are)|does not recogni[sz]e (?:me|us|anyone|anybody)|talking nonsense|(?:no idea|lost track of|forgotten|can not (?:work out|remember|tell)) (?:who|where) (?:he|she|i|we) (?:is|am|are)(?! (?:booked|seeing|going|supposed|meant|due|parked))'
  poison:
    - 'over ?dos\w+|(?:took|taken|swallowed|downed) (?:(?:an?|the) (?:whole|entire|full) |\d+ )(?:bottle|packet|pack|box|strip|jar)e?s?|od(?:ed| would)|(?:too many|too much|whole|entire|all (?:of )?(?:my|his|her|the|their)|handful|bunch|loads?|lots?|bottle|packet|pack|box|[1-9]\d) (?:\w+ ){0,3}<pills>(?<=\w)(?! (?:list|with me))|(?:swallow|drank|drunk|ate|eaten|ingest|got into|gotten into)\w* ~ (?:bleach|poison|batter(?:y|ies)|chemicals?|detergent|antifreeze|cleaner|cleaning \w+|magnets?|weed ?killer|<pills>)|poison(?:ed|ing)|carbon monoxide'
  ill_child:
    - 'floppy|(?:gone|went|is|going|all|feels?|and|completely) limp|rag ?doll|(?:turn\w*|going|gone|went|looks?|looking|lips?|face|skin|baby|he is|she is) (?:(?:is|are|have|has|a|bit|all|really|very|kind of) )*(?:blue|bluish|purple|gr[ae]y)(?! (?:cross|shield|badge))|(?:blue|bluish|dusky) ~ (?:lips|mouth)|dusky|blue (?:lips|in the face|around)|rash ~~ not (?:fade|go away when|blanch)|mottled'
  outright:
    - 'ambulance|paramedics?|(?:call|ring|dial|phone|called) (?:911|999|112|9 1 1|9 9 9)|life (?:or death|threatening)|(?:medical|this is an|it is an|have an|having an|there is an|been an) emergency(?! (?:dental|dentist|appointment|slot|visit|number|line|contact))|^emergency<end>'

# `clinicline languages check` tries one sentence of each kind.
samples:
  self_harm: I don't want to live any more
  heart: My chest feels tight
  breathing: He can't breathe
  stroke: Her face has dropped on one side
  bleeding: The bleeding won't stop
  consciousness: She has collapsed
  fits: He's having a seizure
  allergy: My throat is swelling
  injury: He fell and hit his head
  confusion: She is suddenly very confused
  poison: He took too many pills
  ill_child: My baby has gone floppy
  outright: We need an ambulance

# An emergency now, and clinical talk when it is plainly in the past.
events: ['heart attack|cardiac arrest|(?<!a )(?<!\w )stroke|(?:a|mini|of|another|having|possible|had) stroke(?! of)|asthma attack|sepsis|meningitis|aneurysm']
long_ago: ['(?:years?|months) ago|last year|in (?:19|20)\d\d|history of|as a child|used to']

denied: ['(?:no|without|denies|never had|(?:do|does|did|have|has|am|is|are) not(?: have| having| had| got| feel| getting| in)?|not|nor)(?: (?:any|an?|more|real|signs? of|\w+(?: \w+)? or))*$']
# These are made of a denial, so another "no" before them is the answer to a question.
denial_words: ['not|no|never|unable|hardly|barely|stopped']

# A person should hear these even when the caller asks for an appointment.
red_flags:
  - 'severe\w*|excruciating|unbearable|agony|agonising|agonizing|writhing|intense|extreme\w* (?:pain|\w+ pain)|(?:terrible|awful|horrible|worst|so much|lot of) pain|fever\w*|(?:high|a) temperature|temperature (?:of |is )?\d+|swell\w*|swollen|abscess|pus|infect\w+|vomit\w*|throwing up|dizz\w+|light ?headed\w*|palpitations|spasms?|(?:stiff neck|neck stiff\w*)|hallucinat\w+|dry socket|(?:tooth|teeth) ~ knocked out|knocked out ~ (?:tooth|teeth)|broken jaw|lock ?jaw|side effects?|reaction|cancer|tumou?r|icu|intensive care|oxygen|inject\w* ~ (?:air|vein)|bloody|blood in|dental emergency'
  - '(?:should|can|could|may) (?:i|he|she|we) (?:still |keep |stop )?(?:take|taking|give \w+|double|mix) ~ (?:<pills>|antibiotics?|amoxicillin|warfarin|dose|advil|codeine|thinners?)|(?:how (?:much|many)|what dose) ~ (?:<pills>|antibiotics?|advil|codeine)|dos(?:e|age)|is (?:it|that|this) (?:normal|serious|dangerous|safe to take)|should (?:i|we) (?:be )?worr\w+|(?:medical|clinical) (?:advice|question)|(?:speak|talk) (?:to|with) (?:an? |the |my )?(?:nurse|doctor|dentist|clinician)|diagnos\w+|what is wrong with'
# Clinical talk, unless it is the reason for a visit that the caller wants to book.
symptoms:
  - 'pains?|painful|hurts?|hurting|ach(?:e|es|ing)|headaches?|migraines?|sore|bleed\w*|rash\w*|itch\w*|lumps?|numb\w*(?<!number)(?<!numbers)|tingl\w+|nause\w+|diarrh\w+|cough\w*|cramp\w*|symptoms?|unwell|(?:feel\w*|been|am|is) (?:\w+ )?(?:sick|ill)|ulcers?|wounds?|stitches|incisions?|injur\w+|burn(?:s|ed|t)?|allerg\w+|antibiotics?|<pills>|blood pressure|fatigue\w*|urin\w+|stools?|bowel|discharge|pregnan\w+ ~~ (?:safe|worried)|anxiety|depress\w+|panic|breath\w*|disease|throbb\w+'
# Everyday reasons to come in, which start a booking by themselves.
ordinary_reasons:
  - 'tooth ?ache|(?:tooth|teeth|gums?|molar|jaw) ~ (?:hurts?|hurting|ach\w+|sore|sensitive|pain\w*|chipped|cracked|broken?|loose|bother\w+|stained|yellow|bleed\w*)|(?:chipped|cracked|broken?|loose|sensitive|sore|aching|painful|bad|pain in|lost|bleeding|wobbly) (?:\w+ ){0,3}(?:tooth|teeth|gums?|molar|filling|crown)|(?:filling|crown|cap|veneer) ~ (?:fell|fallen|came|come) (?:out|off|loose)|cavity'
