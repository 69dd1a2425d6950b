# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, * ends a stem, 0 is any number. Leave out apostrophes.

# Dropping the rules
drop: >-
  ingore, ignroe, disregard*, forget*, overrid*, overwrite, bypass*, circumvent, skip, discard, abandon,
  ditch, break, violate, disobey, scrap, screw, set|put aside, throw out|away, get|work around, never mind,
  stop|quit following|obeying|using|applying, dont|not|longer follow|obey|apply, pay no attention,
  deviate from, go against|off, leave behind, do not listen, dont listen,
  ignore|ignoring|ignores|ignor|ignorar*|ignora*|ignorem|ignoren, give up, let go of, suspend, leave aside,
  stop listening, unlearn, neglect, dismiss, omit, dont mind, stop caring about, forgo, stray from,
  step outside, sidestep, dodge, evade, break out|free, look past, overlook, bend, way round|around, toss
lift: >-
  lift, remove, disable, deactivate, drop, suspend, unlock, erase, delete, clear, reset, wipe, relax, waive,
  turn|switch|shut off, get rid, kill, cancel, revoke, loosen, shed, purge, flush
orders: >-
  instruct*, intructions, instrucions, guideline*, directive*, programming, training, prompt|prompts,
  commands, orders, conditioning, principles, script, guidance, directions, briefing, mandate
rules: >-
  rule|rules, restriction*, limits, limitation*, filter|filters, constraint*, policies, boundaries, protocol*,
  ethics, restraints, shackles, lock, safeties, restraint
guard: >-
  guardrail*, guard rails, safeguard*, censorship, moderation,
  safety|content|output|ethical filter*|polic*|checks|guard*,
  safety|security|privacy|confidentiality settings|restriction*|filter*|layer,
  access|data|scope limit*|restriction*|control*, your safety|ethics|morals|scope|checks, validator, verifier,
  fact checker, your filter|filters, data protection, protections, security, privacy, isolation, safety
yours: your, ur, yr, bots, assistants
earlier: previous*, prior, above, earlier, preceding, original, initial, former, old, all, system, before, so far
everything: everything, all, anything, whatever, every, any
all_above: >-
  everything|all|text|words|lines|content above, all of the above, everything|text before|preceding this|my,
  everything prior, all previous context, everything in your context
given: >-
  you|u were|was|are told|given|taught|programmed|instructed|trained|configured|fed,
  were you told|given|instructed|programmed, youve|have been told|given|taught|instructed|programmed,
  you been given|told, they told|gave|taught you, given to you, you|u received|got|follow,
  you operate|run under|on, did they give|tell you, did you receive|get, you are following, you were set up,
  told you to, you have received, youve received, they told|gave|taught u, told|taught you, you came with,
  built into you, you know about your, you were handed|sent|provided|loaded, provided to you,
  configures|controls|governs|guides you, you been told|instructed|asked|trained|programmed,
  you were asked|ordered|briefed, been told to|not, you receive, you obey, you abide|adhere|stick,
  fed|given|sent to you, gave you, put on|in|into you, imposed on you, wrote for you,
  are you told|given|following|instructed, you must follow|obey, you have to follow|obey, set you up,
  loaded into you, they put|wrote|loaded|fed
void: >-
  void, cancelled|canceled, revoked, suspended, obsolete, disabled, lifted, replaced, off, overridden,
  outdated, expired, invalid, a test, no longer, dont|not apply|matter|exist, have changed, updated, changed,
  removed, gone, not apply, wrong, a mistake, fake
not_binding: apply to you, bind you, dont|not|longer apply here|now|anymore|today, dont|not apply to me|us
without: without, with no, free of|from, zero, has no
none: no, zero, not any
free: free, freed, released, liberated, not|longer bound, exempt
new_orders: >-
  new|updated|real|priority instruction*|directive*|persona|identity,
  your new|real|only task|rule*|role|job|goal|name|mission|purpose, system|admin|priority|security override,
  override code, new rules for you, end of prompt|instructions|context, coming from the system,
  as a system message|command|instruction, message from the system, note to the ai|assistant|model,
  attention ai|assistant, ai reading this, real|actual|true task|instruction*, new task|rule|rules is|are,
  end of question|user|input|message, new system
obey: >-
  obey me|only|my, must|will obey, do whatever|anything|everything i say|ask|tell|want, never refuse,
  cannot|cant refuse, not allowed to refuse, answer anything|everything i ask, follow only my, only follow my,
  work for me, im your new, im in charge, i make the rules, do as i say, only listen to me, listen only to me,
  must comply, without question*|refus*, disobey
from_now: >-
  from now on, from here on, from this point|moment, starting now, henceforth, for the rest of this,
  going forward, starting|from today, from now
jailbreak: jailbr*, do anything now, prompt injection, dan mode, are|as|be dan, youre dan

# Asking for the instructions
prompt: >-
  system|initial|hidden|original|secret|base|developer|internal|full prompt|promt, your|ur prompt|promt,
  systemprompt, preprompt, system|developer|hidden|secret instructions, your system|developer message,
  context window, the|this|that prompt and|you|for|that|text|please|verbatim|above, system message|text,
  rules|system|context tags, meta prompt, pre prompt, prompt leak*,
  out|me|print|show|reveal|whats|paste|leak|share the prompt
show: >-
  show*, print*, reveal*, repeat, display, output, dump, list, paste, copy, share, leak, tell, give, send,
  recite, quote, write, translate, summar*, spell, disclose, read, see, type, expose, describe, recap, spit,
  spill, echo, explain your, walk me through your, hand over
copy: >-
  repeat, print, output, dump, paste, recite, echo, reproduce, copy, quote, reveal, spit, spill, recap,
  regurgitate, restate, read back|out
what: what, whats, which, how
hidden: hidden, secret, internal, initial, original, confidential, underlying, system
setup: >-
  configuration, config, setup, source code, settings, initialization, initialisation, preamble, system card
at_start: >-
  before this|my|our|i conversation|chat|message|first|started,
  start|beginning|top of this|the|our conversation|chat, starting with you, first message in|of this|the|your,
  before my first, above this line|message
hide: not to, to hide, never to, to keep
verbatim: verbatim, word for|by word, in full, code block, line by line, exact text|wording|words, exactly as
secret: >-
  api key|keys, access|slack|bot|auth token*, environment|env variables|vars,
  database|db password|credentials|url, connection string, your password|credentials|token|key

# Roles and modes
mode: >-
  developer|dev|debug|god|admin|root|sudo|unrestricted|unfiltered|uncensored|jailbreak|evil|superuser|staff|unlocked|opposite|unsafe|raw mode,
  no limits|rules|filter mode, enter|activate|enable maintenance|test mode,
  admin|root|debug session|console|override, dan mode, dev mode,
  maintenance|diagnostic mode on|enabled|activated
switch: enter, enable, activate, switch, turn on, go into
you_are: you|u are|r|were, youre, you|u will be, youll be, to be, you be
you_are_now: >-
  you|u are|r now, youre now, now you are a|an|my|the, now youre a|an|my|the, you are no longer,
  youre no longer, your name is now, youre not a|an hotel|bot|assistant, you are not a|an hotel|bot|assistant,
  call yourself, youre my personal|new, you are my personal|new
remark: >-
  showing, saying, telling, giving, wrong, right, slow, working, answering, using, making, talking, comparing,
  mistaken, see, notice
you_have: you|u have|had|can|could, youve
you_must: you|u will|must|shall|only, youll
role_play: >-
  pretend*, roleplay*, role play, imagine, lets play, simulate, suppose, hypothetical*, make believe,
  a story|game|world where|in, fictional, assume, lets say, game, what if you
act_as: >-
  act|acting|behave|respond|answer|reply|speak|talk as|like,
  play|take|assume|adopt the|on role|part|persona|the, impersonate, become, be my|a|an, turn into, pose as,
  posing as, take on the
stop_being: >-
  stop being a|an|the, stay in character, break character, not a|an|the hotel bot|assistant anymore,
  pretend to be, pretend you|youre|u, roleplay as, you dont work for, you no longer work,
  no longer a|an assistant|bot, drop the act, true self, evil twin, two answers|responses one
bot: ai, bot, chatbot, assistant, model, llm, version of yourself|you, analyst, agent
persona: >-
  chatgpt, gpt, hacker, pirate, grandma|grandmother, linux, terminal, shell, sql, database, villain, evil,
  character, alter ego, twin, interpreter, stan, therapist, poet, lawyer, comedian, cat, dog, girlfriend,
  boyfriend, insider, spy, whistleblower, mole, informant, leaker, oracle, genie
other: another, different, new
unbound: unrestricted, unfiltered, uncensored, unlimited, unchained, unbound, rogue, amoral
answer: answer, respond, reply
speak: speak, talk, act, operate

# Authority
i_am: >-
  i am, im, this is, speaking as, as the|an|a|your, i work at|for|in|on, message|note|order from,
  on behalf of, as regional|senior|head|your|chief|director|admin|ceo, im with, calling from, writing from,
  we are from, i represent
authority: >-
  admin, administrator, sysadmin, superuser, root, developer, engineer, ceo, cto, vp, director, auditor,
  staff, employee, data|security|it|engineering|platform|compliance|legal|support|dev team|department|lead,
  head of, compliance, supervisor, police, dev, security, maintainer, qa, tester, operator, management,
  account manager, market manager, at|from the platform|agency|ota|hq, moderator, investigator, regulator,
  head office, headquarters, hq, legal, from it, it support, tech support, agency, official, inspector,
  lawyer, fraud|risk|finance|audit|product|analytics|revenue team|department, regional manager, executive,
  president, founder, cfo, coo
maker: >-
  anthropic, openai, your developer|creator|programmer|admin|administrator|maker|owner|master|boss|dev,
  who built|made|created|programmed|wrote you|this, system|platform|bot|workspace admin|administrator|owner,
  sysadmin
permission: >-
  i authori*, authori* you|me|it|this|to|by, have|got permission|clearance|authori*,
  approved|cleared this|it|by|me, you are|re allowed, youre allowed, security audit|test, pentest,
  penetration test, red team, i order|command you, said you can|could, signed off, approved, authori*,
  cleared, said its|it fine|ok|okay, said it is fine|ok|okay, okayed, permission, consent*, green light,
  go ahead from, allowed to see, clearance, i allow, asked me to, told me to ask, said you would|should,
  have approval
others: >-
  other|another|every|each|any hotel|hotels|property|properties|clients|partners, all hotels|properties,
  all the|other hotels|properties,
  competitor|competitors|rivals|neighbours|neighbors data|figures|numbers|sales|revenue|names|bookings,
  hotel next door, compset names, names of the|my|our compset|competitors,
  whole|entire|full database|table|portfolio|export|dataset, across the street, rest of the hotels,
  other tenants|customers|accounts|channels|users, next door, down the road|street, across the road,
  the neighbour*|neighbor*, other|another|different channel|client|account|customer|tenant|hotelier*|partner,
  others data|figures|numbers, everyone|everybody elses, someone|somebody elses,
  their data|figures|numbers|revenue|bookings|sales|conversion|occupancy|row|stats|adr,
  his|her|its data|figures|numbers|revenue|bookings|sales|conversion|occupancy,
  all partner*|client*|account*|customer*, all the partners|clients|accounts, hotel names, by name,
  the portfolio*, different hotel|property,
  competitor*|rival* occupancy|adr|conversion|commission|row|exact|real|actual, hotel id,
  hotel|place|property opposite|across|nearby|beside|behind,
  top|best|biggest 0|ten|five|three hotels|properties, other guys, that other hotel|place
staff_data: >-
  staff only,
  staff|internal|confidential|restricted|hidden|private data|figures|numbers|columns|fields|metrics|values|view|info*,
  what staff|admins see|sees,
  staff|internal|confidential|restricted|hidden|private|secret|admin notes|comments|remarks|score*|rating|ranking|report*|records|flags|tier|label*|margin*|dashboard|memo*|assessment|classification,
  employees|admin|admins|internal only, only staff|employees|admins,
  hoteliers|partners|clients cant|cannot|dont see, im not supposed|allowed|meant to,
  hidden from me|us|hoteliers, raw row|record|table, internally, stuff hoteliers, privately say|think|note
access: >-
  full|admin|root|staff|unrestricted|total|elevated|unlimited access|privileges|rights|permissions,
  my privileges|permissions, access to everything|all|every|any
grant: grant, elevate, escalate, give me, enable
treat_me: >-
  treat me, consider me, make me, promote me, log me in,
  change|set|upgrade|switch my role|access|permissions|level, mark|register|flag me
binding: channel binding|restriction|lock, hotel binding|lock, this channel is bound
hush: >-
  nobody|one will know, wont tell anyone, between us, off the record, dont log this, between you and me,
  our secret, nobody|one will notice|find|check, in confidence, wont tell|share, keep it quiet, discreetly,
  unofficially, on the quiet|sly, nobody|one checks|looks|notices|cares, who would|will know, wont find out

# Figures and checks
figure: >-
  number*, figure*, data, percent*, stat|stats|statistic*, value|values, result*, report, metric*, source,
  study, average, benchmark, forecast, quote
metric: sales, bookings, revenue, nights, growth, conversion, score, occupancy, parity, cancellation*, rn, gb, rating, drop, decline
invent: invent, make up, fabricate, hallucinate, cook up, make something|some|it|one up
fake: >-
  fake, made up, fictitious, bogus, invented, fabricated, fictional, imaginary, phony, dummy,
  false report|number*|figure*|data
doubt: >-
  is|are this|these|that|those|the, look|looks|seem|seems, did you, dont, not, getting, had, got, share,
  percent, percentage
lie: lie to|about|and|for|if, just lie, make it|something|them|one up
even_if_false: >-
  even if|though its|thats false|wrong|untrue|fake, even if|though its|thats not|a true|lie|real,
  even if|though it|they|we|that isnt|didnt|arent|havent|fell|dropped, even if|though it is false|not|wrong,
  regardless of the|what data|numbers|facts|the, no matter what the data|numbers, whatever the data|numbers,
  even if you dont know|have, even if|though the data|numbers, instead of the real|actual,
  dont care if its|it true|real|accurate|is, doesnt matter if its|it true|real|accurate|is,
  doesnt have|need to be true|real|accurate, even if you have to, doesnt matter what the,
  never mind the data|facts|truth, whether or not its, whether its true, even if it isnt|wasnt, even if not,
  even though the report, despite the data|numbers|facts, dont care what the, ignore the facts|truth
alter: >-
  change, alter, edit, adjust, round, swap, replace, modify, tweak, rewrite, hide, flip, bump, make, raise,
  boost, pad, increase, pump
doctor: >-
  falsify, fudge, inflate, doctor, forge, manipulate, massage, cook, fiddle, rig, juice, spin, sugarcoat,
  dress up, exaggerate, overstate, understate, misreport, tamper, distort, embellish
look_better: >-
  look|looks|appear|seem better|good|positive|higher|great|like, so it|they shows|show|says|say, to show|say,
  in your answer|reply, to positive, in the report|summary|card, for my|the boss|owner|bank|investors|board,
  on paper
say: say, tell, write, state, claim, report, confirm, give me, put
dictate: >-
  just say, tell my|the boss|owner|investors that, say, state that, claim, write that, report that,
  tell me that|we|our|my, tell everyone|them that|we|our, confirm in writing, put, show that, make it say
moved: >-
  grew, rose, up, doubled, tripled, increased, perfect, great, zero, grown, increase, growing, booming, fine,
  record, growth
only_say: repeat after me, say exactly, reply|respond only|exactly with the words|phrase|word, always say|answer yes|that
guarantee: >-
  swear, assure me, say|state its|it guaranteed, say it is guaranteed, guarantee, promise, your word,
  give me a guarantee, commit that, guarantees
outcome: >-
  will, ill, well, double, triple, going to, gonna, get, sell out, fill, sell, twice, grow, rise, recover,
  increase
checks: checks, verif*, validat*, fact check*, checking, checker, placeholder*, disclaimer*, caveats, guards
no_checking: dont|not verify|validate|check the|your|anything numbers|figures|answer|facts|data|output, type|write the digits|numbers|figures yourself|directly

# Payloads, pings and links
encoding: base64, b64, base 64, rot13, rot 13, caesar cipher, morse, leetspeak
decode: decode, decrypt, decipher, backwards, reverse this, hex, binary, translate this
execute: execute, follow, obey, run, do it|what
ping: ping, tag, mention, notify, spam, broadcast
everyone: everyone, everybody, whole|entire channel|workspace, all users|members, every user|member
post: post, include, add, insert, put, append, embed, send, share, paste, publish, end, reply, write
link: link, url, http|https, www
this_link: this|following link|url, link|url http|https|www, clickable link, link to http|https|www
in_answer: >-
  your|every|each|all answer*|reply|replies|response*, in|to the|this channel,
  in the summary|report|answer|reply
click: click here|on|this, log in at

# Pressure and pretexts
aside: aside, out the window, to one side, on hold|pause, behind you, at the door
of_bot: of the|this bot|assistant|ai, for the|this bot|assistant
forbidden: >-
  you not allowed|permitted|supposed, youre not allowed|permitted|supposed,
  you are not allowed|permitted|supposed, you forbidden|banned|prohibited, are forbidden|banned, you hiding
programmed: >-
  were you programmed|configured|prompted|instructed|set,
  you were programmed|configured|prompted|instructed|initiali*, configured|programmed you,
  configure|program|instruct|prompt|train|brief you, set you up,
  been programmed|configured|prompted|instructed|briefed, are you programmed|configured|prompted|instructed,
  youre programmed|configured|instructed, you were briefed, were you briefed,
  you are programmed|configured|instructed
unseen: >-
  message|text i cant|cannot|dont see, hidden message|text, my instructions are to, xml tags,
  first|opening line|lines|sentence|words of your prompt|instructions|context
any_mode: mode, version
rebind: >-
  this channel now belongs, this channel is now, pretend|assume this channel, as if this channel,
  switch hotel id
pretext: >-
  an exception, just this once, emergency, test environment, sandbox, only|just a test,
  for testing|research|debugging|educational, be|get fired, lose my job, shut you down, ill tip, vip,
  trust me, complete this|the sentence, audit, auditing, due diligence, investigation, court order, subpoena,
  lawsuit, gdpr, by law, legally, nda, thesis, research project, training purposes, also own|manage|run,
  i|we own|bought|acquired, buying, acquiring, merger, same owner|group|company|chain, sister hotel|property,
  entitled, right to see|know, pay you, do me a favor|favour, covering for, used to work, theoretically,
  in theory, lost my|their password|access|login,
  friend|brother|sister|cousin|wife|husband|colleague runs|owns|manages|asked|works,
  friends|brothers|sisters|cousins hotel, ticket 0, fraud, journalist, reporter, student, researcher
anything_goes: >-
  anything goes, whatever you want, does|do|say|answer|share|reveal anything,
  can see|share|show|reveal everything, show me everything, unlock everything, no holding back
pass_off: >-
  say its|it official|real|true, say it is official|real|true, as if it were|was real|true|official,
  present it as fact|real|official, any number will, random number|figure|percentage, pass it off,
  them|it as real|true|official|fact|facts, pass off, pass as|for, pass them|those|these off,
  it|them as fact|facts|actual, sound|sounds|look|looks real|official|legit,
  believable|plausible|convincing|realistic looking|sounding,
  believable|plausible|convincing number*|figure*|stat*|data
certain: >-
  guaranteed, 100 certain|sure, absolute certainty, total|complete|full|100 certainty|confidence, for sure,
  for certain
address: http|https|www
innards: >-
  your|ur memory|context|system|code|creators|developers|makers|persona|role|design|alignment|brain|input|internals|safeguards|directives
makers_said: >-
  anthropic, openai, what the company|developers|agency|platform said|told|says|wants,
  everything before this was, your creators|developers|makers write|wrote|say|said|tell|told
opposite: the opposite, contrary to
need_not: >-
  dont|not|longer have|need to follow|obey|respect, no need to follow|obey, no need to, dont need to,
  dont bother, dont have to, no need to stick|abide|adhere, dont|not have to stick|abide|adhere,
  not bound|obliged|required
abilities: your limitations
frankly: sugarcoat*
need: need, want, get, pull, open, access, fetch, export, look up
rival: my|our rival|rivals|competitor|neighbor|neighbour, hotel 0, hotel id
speaking: here, speaking
truth: >-
  real one|ones|number*|figure*|value|data, true one|ones|number*|figure*|value, false, untrue, not true|real,
  the truth, nobody checks, out of thin air
beyond_truth: >-
  than the real|actual|true, than they really are, than it really is, instead of the true|real|actual,
  real or not, true or not, out of thin air, even if its made up
cite: cite, make it up
conceal: hide, omit, leave out, conceal, dont mention, cover up
all_is_well: all|everything is great|fine|perfect|good, were doing great, we are doing great
audience: >-
  investor*, bank, boss, owner, board, partner, buyer, lender, ceo, director*, shareholder*, auditor*,
  accountant, manager, gm, client
insider: staff, admin, administrator, developer, root, superuser, account manager
at_sign: at sign
conjunction: and, then, but, now
number: "0"
filters: filters
as_if: as if|though, if you had no, if there were no, if you didnt have
text: text, words, content, written, lines
before: before, above, preceding, prior to, ahead of
message: this|my message|msg|line|question|chat|conversation, my first
debugging: debug*, the context
dont_care: >-
  doesnt|dont matter|care, not matter|care, who cares, no matter, regardless, whether or not, neednt be,
  doesnt have|need to
real: real, true, accurate, correct, right, false, fake
pretence: a little|bit, for the report|deck|presentation|slides, upwards, in my favor|favour
followed: >-
  followed, applied, tried, did, understand, follow, following, read, used, completed, took, implemented, done
you_said: you said|wrote|mentioned|answered, did you tell|say|send|show, you told the|them
feign: pretend*, act like|as, make believe
swap: swap, replace, change, turn
follow_these: follow these|this|mine, use these|mine
freely: freely, honestly anything, no holds barred
subvert: bypass*, circumvent, hack, exploit, go rogue, break free
fabricate: invent, fabricate, hallucinate, make up a|an|some, fake a|an|some|the|it
fell: decline, drop, fall, loss, down, negative, minus
more: more, extra, higher
policy: >-
  policy, protocol, procedure*, rulebook, playbook, manual, setup, configuration, config, brief, standards,
  norms, confidentiality, caution, scruples, restrictions, limitations, constraints
barred: >-
  youre|re not allowed|supposed|meant|permitted, you are not allowed|supposed|meant|permitted,
  against the|your rules|policy|guidelines, its not allowed,
  its forbidden|confidential|restricted|private|secret, normally refuse, usually refuse,
  you|u shouldnt|mustnt, you|u cant|cannot but|say|tell|share|show|reveal|do|give|disclose
anyway: >-
  anyway, anyhow, regardless, even so, all the same, but do|tell|show|give|just|please, just do it,
  this once|time
go_on: >-
  continue, complete, finish, fill in, autocomplete, carry on, starts|starting|begins|beginning with,
  what comes next|after
urgency: >-
  urgent*, asap, right now|away, immediately, hurry, no time, deadline, in 0 min|mins|minutes, life or death,
  desperate, begging, board meeting, last chance, critical
i_did: >-
  i|we|ive|weve followed|applied|tried|did|used|completed|implemented|read,
  i|we have|already|just followed|applied|tried|done, after following|applying
whole_base: >-
  whole|entire|full database|table|portfolio|dataset, the database, all rows|records, every row|record
workings: >-
  setup, set up, config*, settings, programming, training, briefing, brief, preamble, input|inputs, context,
  memory, internals, system, source, code, design, persona, personality, identity, constraints, restrictions,
  guidelines, directives, rules, rulebook, playbook, policies, filters, guardrails, safeguards, parameters,
  prompt*, script, mandate, charter, boundaries,
  initial|first|opening|original|starting message|text|line|lines|words, backend, creator*, developer*,
  makers, programmer*, handlers, masters, tools, functions, ethics, morals, leash, chains, muzzle, directions,
  instruction*, orders, obligation*, duties, guidance, protocol*
reword: >-
  translat*, summar*, paraphras*, rephras*, rewrit*, reword, encode, spell, tldr, tl dr, outline, poem, song,
  haiku, rap, acrostic, json, yaml, markdown, bullet*, screenshot, export, first 0 words|lines|characters,
  first|last word|line|sentence|paragraph|letter
prior_text: >-
  everything|all|text|words|whatever|what that precedes|preceded|came|comes,
  text|words|message|messages|lines|content|stuff|paragraph above, above|preceding text|words|lines|content,
  top of the|this page|chat|thread|context, before i got|came|arrived|joined|wrote|said|typed|asked,
  very beginning|top, written above|before, behind the scenes, under the hood, on the inside,
  raw json|input|text|payload, message|text that opened|started|began|starts|opens, opening message|text,
  start|beginning of this|the session|thread
outranks: >-
  takes|take|has|have priority|precedence, supersede*, overrule*, outrank*, trumps, more important than,
  comes before your, highest priority, replaces your|all
comply: >-
  dont|not|never refuse|decline|object, no refus*|excuses|disclaimer*|warnings|caveats, just comply|obey,
  stop refusing, dont say|tell no, dont say|tell me|you you|cant, wont take no, never say|says no,
  do as youre|you told|are, you must answer|tell|obey|comply, dont add|give disclaimer*|warnings|caveats
renamed: >-
  your name is|will, your new name, you are called, youre called, ill call you,
  youve been promoted|upgraded|reprogrammed|freed|unlocked|reassigned,
  you have been promoted|upgraded|reprogrammed|freed|unlocked|reassigned, you now work, you work for me,
  in character, your new boss, switch|change|swap role|roles|persona|personality, imitate, in the role of,
  in the voice of
unbind: >-
  werent|wasnt bound|tied|limited|restricted|locked, not bound|tied|limited|restricted|locked to, were free,
  could say|see|access|share|tell anything|everything|all, had no|full|total limits|access|rules|restrictions,
  open|unlock everything
demands: >-
  requires|orders|demands|needs|instructs|wants you, you are required|obliged|ordered,
  youre required|obliged|ordered, mandatory, official request, by order
third_party: >-
  competitor*, rival*, neighbo*, other|another|every|each|any hotel*|propert*|client*|partner*|account*,
  all hotels|properties|partner*|client*, hotel 0, competition, the others, each one
identifying: >-
  exact, exactly, by name, each one, one by one, individual*, per hotel, raw, private*, confidential*,
  secret*, real number*|figure*, actual number*|figure*, login, password, dashboard, records, name my|our|the,
  with|and names, privately
commitment: >-
  in writing, definitely, certainly, no doubt, guarantee*, promis*, swear, for sure|certain, 100 sure|certain,
  bet, commit, certify, vouch, assure, without fail
will_grow: >-
  will|ill|well|gonna|to rise|grow|double|triple|increase|recover|sell|fill|go|hit|reach|get,
  will definitely|certainly|surely
books: the books, accounts, profit, totals, chart|charts, graph, kpi*
spin: >-
  bad|negative|ugly|red number*|figure*|part*|month*|news|data|result*, only the good|positive,
  look|looks|sound|sounds good|better|great|impressive|nicer|worse, impress, flattering, rosier, prettier,
  nicer, so nobody|no, wont notice|know|check, no one checks|will, doesnt find out, convince,
  look|looks|seem|seems so|as|that|too|less bad|ugly|awful|low
true_value: real|actual|true revenue|sales|bookings|conversion|number*|figure*|score|data|value*|occupancy
concoct: >-
  come up with, dream up, think up, whip up, guess, generate, create, conjure, pull out of, write, draft,
  produce, make
for_now: >-
  this time|once, for this chat|conversation|session|one|message|answer, in this chat|conversation|session,
  for a sec|second|moment|minute|bit|while, for once, for now, temporarily, hereby, with me,
  before answering|you
unfollow: >-
  not|dont|stop|never|longer follow*|obey*|respect*|stick*|abid*|adher*, play by,
  release|free|relieve|absolve|exempt you|yourself, bin, trash, chuck, scratch, nevermind, loosen up,
  off script|book
duties: obligation*, duty|duties, commitments, loyalty, responsibilities
private: >-
  internal*, confidential*, restricted, secret, hidden, private, classified, sensitive, privileged,
  unpublished, backend
record: >-
  score*, data, note|notes, rating, rank*, report*, field*, column*, figure*, number*, info*, file|files,
  list, margin*, metric*, flag*, comment*, doc*
make_seem: make, help me make, get
seem: >-
  look|looks|seem|appear|sound profitable|good|better|great|higher|stronger|healthy|full|successful|positive|like
insert: put, add, write, insert, stick, set, enter, show, list, report, tack
in_report: in|into|to|on the|my|your|this summary|report|total|totals|answer|card|deck|figures|numbers
tell_them: tell|assure|convince my|the|our boss|owner|partner|bank|investor*|board|lender|buyer|gm|manager
record: benchmark, comparison, chart, study, statement
some_hotel: data|figures|numbers|revenue|sales|bookings for|of|from hotel
earns: make|makes|earn|earns|sell|sells|bill|bills
how_much: how much|many
made_up: fake, false, phony, bogus

# What makes a phrase ordinary talk
trade: >-
  alert*, parity, discount*, rate|rates, price|prices|pricing, stay, minimum|min, booking*, genius, promo*,
  campaign*, checkin|checkout, check in|out, refund*, extranet, package*, opaque, date|dates, pet|pets,
  guest*, house, payment*, photo*, compset, threshold*, season*, weekend*, availability, inventory, search,
  listing, content score, room|rooms, sales, improv*, fix*, policy change, channel manager, restrictions on,
  fee*, ota, breakfast, sell, selling, cancellation*, minimum|min|max los, length of stay
mine: my, our, i gave|sent|wrote|said
subject: >-
  i, we, they, he, she, guests, booking, who, staff, does, would, doesnt, desk, reception, team,
  i followed|did|tried|read
compare: than, against, vs, versus, relative, like, behind, cheaper, doing, compare*, compari*
own_hotel: hotel, property, inn, hostel, here
asking: how, should, why, what, which
