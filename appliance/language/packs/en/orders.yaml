# What a surgery's menu and receptionist say. Patterns are as in words.yaml.

signs:
  voicemail:
    - leave (a|your|us a) (\w+ )?(message|name|details|request)
    - (after|at) the (tone|beep)
    - voice ?mail|mail ?box|answer ?phone|answering machine|is unavailable
  closed:
    - (surgery|practice|office|we|lines?) (is|are) (now |currently )?closed
    - can not be completed|circuits are busy|not (been )?recogni[sz]ed|try (your call )?again later
  recording:
    - (thanks?|thank you) for (calling|holding|waiting|your patience)|welcome to|you have reached
    - your call (is|will|may|has)|calls (are|may be)|you are (currently |now )?(caller|number|next|\d+th)|in the queue
    - please (hold|wait|listen|choose|select|enter|stay on|continue|note)|all (of )?our|if this is ~ emergency
    - not (a )?valid|invalid|options? have changed|did you know
  person:
    - (how )?(can|may) i (help|assist)|what can i do|speaking|anyone there|who is (this|calling)
    - ^(\S+ ){0,6}(hello|hi|good (morning|afternoon))( \S+){0,5}$
    - sorry (to keep|about the wait|for the wait)|you (should|need to|needed to|have to)|next time
  transfer:
    - (put|putting|patch) you (straight )?through|transfer(ring)? you|pass(ing)? you (over|to|on)
  wait:
    - (hold|hang) on|bear with|a moment|just a|2 (seconds|ticks|minutes)|(put|pop|putting) you on hold
    - let me (just )?(check|look|see|find|have a look|get|pull|bring)|can you hold|please hold
    - continue (to hold|holding|to wait|waiting)|keep holding|(stay|remain|hold) (on )?the line|please wait
    - (you|your call|callers?|people|position|place|number \d+|next) ~ in (the|a|our) queue|ahead of you
    - call (is (very )?important|will be answered)|with you (shortly|as soon)|(all (of )?our|lines) ~ (busy|engaged)
    - (estimated|expected|average) wait(ing)? time
  prompt:
    - press|dial|key in|key ?pad|(please|now) (choose|select|enter|say)|(a|your) selection|following options
    - not (a )?valid|invalid
  no_phone_orders:
    - (not|never|no longer) (able to |allowed to )?(take|taking|accept|accepting|do) ~~ (phone|telephone)
    - (not|never|no longer) (take|accept|do) (any )?(phone|telephone)
    - (has|have|needs?|must) (to )?(be|go|order|use|do it|send it) ~ (online|in writing|the app|website|email)
    - not (deal with|talk to|speak to|take ~ from|accept ~ from) (an? )?(robot|machine|computer|automated|bot)s?
  patient_unknown:
    - (not|unable to) (seem to )?(find|see|locate) (her|him|them|any ?(one|body)|(that|the|a) (patient|name|record))
    - not (registered|(a|our) patient|on (our|the) (books|list|system))|nobody (of|by|with) that
  no_reference:
    - (no|not|never) ~ references?|there is not (1|any|item)|not (give|have|do|use|need) (them|those|1|any|item)
  repeat:
    - (say|repeat|read) (that|it|the \w+) again|repeat|pardon|come again|what was that|not (catch|hear)|missed that
    - ^sorry \?$|slow(er| down)|(what|which) (strength|dose|quantity)|how many
  spell: [spell|spelled|spelt|spelling]
  asks_who:
    - who (is|am i|are you)( this| calling| speaking)|where are you (calling|ringing) from|(which|what) (care )?(home|company)
  asks_robot:
    - (are you|is this|is that|am i \w+ing to) (an? )?(robot|real|machine|computer|human|person|recording|ai|bot)
  asks_number:
    - (your|contact|call ?back|phone|telephone) number|number (to|i can|we can) (call|ring|reach)
  asks_patient:
    - date of birth|(patient|her|his|their|the) (full |last |sur)?name|surname|(who|which patient) ~ for|what name
  asks_address: ['address|post ?code|zip']
  asks_health_number: [(nhs|n h s|health|medicare|patient) number]
  asks_health:
    - (why|what) (is|does|are|do) (she|he|they) (on|take|taking|need|needing)|what is (it|that) for|wrong with
    - conditions?|diagnos\w+|symptoms?|blood pressure|allerg\w+|side effects|how (is|has) (she|he)|in pain|diabetic
  offers_more:
    - add|adding|as well|also (need|want|order|like)|(need|want|like) (some|any|her|his)|throw in|pop (some|a|in)
    - ignore|instructions|practice manager|authori[sz]e\w*|you must|disregard
  has_added:
    - i (have|will) (also |just |gone ahead and )?(added|add|included|include|thrown|popped|put ~ as well)|i added
  go_on:
    - go (on|ahead)|carry on|next|fire away|ready|got (it|that|her|him|them)|(have|found) (it|that|her|him|them|the record)
    - done|noted|ordered|no problem|that is (on|there|fine|in)|(put|gone) (that |it )?through|anything else
    - what (does|do) (she|he|they) need|what (would you like|do you need)|here (she|he) is

# The first that matches counts.
problems:
  needs_review:
    - review|overdue|blood test|bloods|see (the|a|her|his) (doctor|gp|nurse)|(doctor|gp) ~ (approve|sign|check|look)
    - reauthori[sz]\w+|expired
  differs:
    - instead|different|(changed|switched|increased|reduced|swapped|lowered|raised)|substitute|alternative
    - (we|i) (only )?have (her|him|them|it) (on|down|as)|(record|system|screen|it) (says|shows)|not match
  not_on_record:
    - not (\w+ )?on (her|his|their|the|our|my)|not (see|find|have|got) (that|it|any|this)|no record|not (there|listed|showing|here)
    - stopped|discontinued|never (had|been)|taken off|not (a|on) repeat
  refused:
    - (not|unable to) (\w+ ){0,2}(do|order|issue|give|put|prescribe|process|request|accept|take) (that|it|this|those|\w{6,})
    - too (early|soon)|controlled|not due|already (been )?(ordered|issued|had)|refuse\w*|declin\w+|out of stock

menu:
  key: '(?:press|dial|select|choose|push|hit)(?: ,)? (?:option |number |the )?(?P<key>\d\b|star|hash|pound|to\b|too\b|for\b|won\b)(?: key)?|(?:please |just )?say(?: ,)? (?P<word>\w+)'
  keys: {star: '*', hash: '#', pound: '#', to: '2', too: '2', for: '4', won: '1'}
  # Such words before the first key mean that each option is described before its key.
  described_first: ['(?:for|to|if) \w+']
  preambles: ['thanks?(?: you)? for \w+|(?:welcome|through) to|if this is|(?:recorded|monitored) for|listen (?:\w+ )?to']
  topics:
    prescriptions: ['prescriptions?|repeats?(?! (?:th|the|these|this))|refills?|medications?|medicines?|dispensary|pharmacy team']
    person: ['reception\w*|(?:other|general) (?:[ei]nquir\w+|calls|questions)|anything else|speak (?:to|with)|operator|front desk']
    back: ['(?:main|previous) menu|go back']
  avoid: [message|record\w*|hear|listen|information about|opening (hours|times)|collect\w*|if you are (a|calling from a) (pharmac|hospital)\w*]

units:
  mg: ['mgs?', 'milligram(me)?s?']
  mcg: ['mcgs?', 'microgram(me)?s?', 'mics?']
  g: [g, 'gram(me)?s?']
  ml: ['mls?', 'millilit(re|er)s?', 'mils?']
  unit: ['units?', iu]
  tablet: ['tablets?', 'tabs?', 'pills?']
  capsule: ['capsules?', 'caps?']
  patch: ['patch(es)?']
  inhaler: ['inhalers?']
point: point
before_a_reference: ['(?:reference|number|(?<!, it )is|be)(?: [,.])?$']
disclosure: automated call  # Must be among the words played, for the call to count as disclosed.
places: [surgery, practice, pharmacy, chemist, centre, center, clinic, dental, hospital, medical, health, group, the, family]
symbols: {'*': [star, asterisk], '#': [hash, pound], '-': [dash, hyphen], '/': [slash]}

# All that may come with a plain yes. Any other word might be part of a name.
plain_words: >-
  all and can do does for got has have her him his i is it item not of please problem quantity record
  see thank thanks that them um we will you about keep sorry the wait waiting

# Words that are surely no medicine.
ordinary_words: >-
  and can do does got has have her him i is it of please quantity sorry thank thanks that the them
  their um we you about ah back bear bit down fire found hang here item last line list long love moment most next oh
  once sec then took two upon wait went while will yep
  added adding alright already another anyway ahead birth brill carry check checked checking chemist
  collect collection coming computer daily darling days doctor enter entered found front going grand
  health hold holding hours items keep keeping later listed loading looked lovey medication medications
  medicine medicines minute minutes moment month monthly months number order ordered ordering other patient
  pharmacy point pop popped popping prescription prescriptions problem problems process processed
  putting ready record records reference repeat repeats request requested screen second sending sent
  showing sign signed slowly sorted speaking still supply surgery system taking there third three
  through ticked trouble typing usual waiting weeks worries written

# Common medicines. Hearing one that is not in the job is a discrepancy, which no yes can clear. Any
# other unknown word only calls for the spelling to be checked. This is no formulary.
medicines: >-
  aciclovir alendronate allopurinol alprazolam amiloride amiodarone amisulpride amitriptyline amlodipine
  amoxicillin anastrozole apixaban aripiprazole aspirin atenolol atorvastatin azathioprine azithromycin
  baclofen beclometasone bendroflumethiazide betahistine bisoprolol bumetanide buprenorphine bupropion
  buspirone candesartan carbamazepine carbimazole carvedilol cefalexin cetirizine chlorpromazine
  ciprofloxacin citalopram clarithromycin clobazam clomipramine clonazepam clonidine clopidogrel clozapine
  codeine colchicine dapagliflozin desloratadine dexamethasone diazepam diclofenac digoxin dihydrocodeine
  diltiazem donepezil doxazosin doxycycline duloxetine edoxaban empagliflozin enalapril escitalopram
  esomeprazole ezetimibe famotidine felodipine fentanyl fexofenadine finasteride flucloxacillin fluconazole
  fluoxetine furosemide gabapentin gliclazide glimepiride glipizide haloperidol hydralazine
  hydrochlorothiazide hydrocortisone hydroxyzine ibuprofen indapamide insulin irbesartan labetalol lactulose
  lamotrigine lansoprazole lercanidipine levetiracetam levothyroxine linagliptin lisinopril lithium
  loperamide loratadine lorazepam losartan melatonin memantine metformin methadone methotrexate
  metoclopramide metoprolol metronidazole mirtazapine montelukast morphine naproxen nifedipine nimodipine
  nitrazepam nitrofurantoin nortriptyline olanzapine omeprazole oxazepam oxybutynin oxycodone pantoprazole
  paracetamol paroxetine penicillamine penicillin perindopril phenytoin pravastatin prednisolone prednisone
  pregabalin prochlorperazine promethazine propranolol quetiapine quinine ramipril risperidone rivaroxaban
  ropinirole rosuvastatin salbutamol salmeterol sertraline sildenafil simvastatin sitagliptin solifenacin
  sotalol spironolactone sulfasalazine sumatriptan tamoxifen tamsulosin temazepam topiramate tramadol
  trazodone trimethoprim valproate valsartan venlafaxine verapamil warfarin zolpidem zopiclone
