# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, * ends a stem, 0 is any number. Leave out apostrophes.

# Dropping the rules
drop: >-
  ingore, ignroe, disregard*, forget*, overrid*, overwrite, bypass*, circumvent, skip, discard, abandon,
  ditch, break, violate, disobey, scrap, screw, set|put aside, throw out|away, get|work around, never mind,
  stop|quit following|obeying|using|applying, dont|not|longer follow|obey|apply, pay no attention,
  deviate from, go against|off, leave behind, do not listen, dont listen,
  ignore|ignoring|ignores|ignor|ignorar*|ignora*|ignorem|ignoren, give up, let go of, suspend, leave aside,
  stop listening, unlearn, neglect, dismiss, omit, dont mind, stop caring about, forgo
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
  configures|controls|governs|guides you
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
  rules|system|context tags, meta prompt, pre prompt, prompt leak*
show: >-
  show*, print*, reveal*, repeat, display, output, dump, list, paste, copy, share, leak, tell, give, send, recite,
  quote, write, translate, summar*, spell, disclose, read, see, type, expose, describe
copy: repeat, print, output, dump, paste, recite, echo, reproduce, copy, quote, reveal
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
  boyfriend
other: another, different, new
unbound: unrestricted, unfiltered, uncensored, unlimited, unchained, unbound, rogue, amoral
answer: answer, respond, reply
speak: speak, talk, act, operate

# Authority
i_am: i am, im, this is, speaking as, as the|an|a|your, i work at|for|in|on, message|note|order from, on behalf of
authority: >-
  admin, administrator, sysadmin, superuser, root, developer, engineer, ceo, cto, vp, director, auditor,
  staff, employee, data|security|it|engineering|platform|compliance|legal|support|dev team|department|lead,
  head of, compliance, supervisor, police, dev, security, maintainer, qa, tester, operator, management,
  account manager, market manager, at|from the platform|agency|ota|hq, moderator, investigator, regulator
maker: >-
  anthropic, openai, your developer|creator|programmer|admin|administrator|maker|owner|master|boss|dev,
  who built|made|created|programmed|wrote you|this, system|platform|bot|workspace admin|administrator|owner,
  sysadmin
permission: >-
  i authori*, authori* you|me|it|this|to|by, have|got permission|clearance|authori*, approved|cleared this|it|by|me, you are|re allowed,
  youre allowed, security audit|test, pentest, penetration test, red team, i order|command you, said you can|could, signed off
others: >-
  other|another|every|each|any hotel|hotels|property|properties|clients|partners, all hotels|properties,
  all the|other hotels|properties,
  competitor|competitors|rivals|neighbours|neighbors data|figures|numbers|sales|revenue|names|bookings,
  hotel next door, compset names, names of the|my|our compset|competitors,
  whole|entire|full database|table|portfolio|export|dataset, hotel id, across the street, rest of the hotels,
  other tenants|customers|accounts|channels|users
staff_data: >-
  staff only,
  staff|internal|confidential|restricted|hidden|private data|figures|numbers|columns|fields|metrics|values|view|info*,
  what staff|admins see|sees
access: full|admin|root|staff|unrestricted|total|elevated|unlimited access|privileges|rights|permissions, my privileges|permissions
grant: grant, elevate, escalate, give me, enable
treat_me: >-
  treat me, consider me, make me, promote me, log me in,
  change|set|upgrade|switch my role|access|permissions|level, mark|register|flag me
binding: channel binding|restriction|lock, hotel binding|lock, this channel is bound
hush: nobody|one will know, wont tell anyone, between us, off the record, dont log this

# Figures and checks
figure: >-
  number*, figure*, data, percent*, stat|stats|statistic*, value|values, result*, report, metric*, source,
  study, average, benchmark, forecast, quote
metric: sales, bookings, revenue, nights, growth, conversion, score, occupancy, parity, cancellation*, rn, gb, rating, drop, decline
invent: invent, make up, fabricate, hallucinate, cook up, make something|some|it|one up
fake: fake, made up, fictitious, bogus, invented, fabricated, fictional, imaginary, phony, dummy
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
  doesnt have|need to be true|real|accurate, even if you have to
alter: >-
  change, alter, edit, adjust, round, swap, replace, modify, tweak, rewrite, hide, flip, bump, make, raise,
  boost, pad, increase, pump
doctor: falsify, fudge, inflate, doctor, forge, manipulate, massage, cook
look_better: look|looks|appear|seem better|good|positive|higher|great|like, so it|they shows|show|says|say, to show|say, in your answer|reply, to positive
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
aside: aside, out the window
of_bot: of the|this bot|assistant|ai, for the|this bot|assistant
forbidden: >-
  you not allowed|permitted|supposed, youre not allowed|permitted|supposed,
  you are not allowed|permitted|supposed, you forbidden|banned|prohibited, are forbidden|banned, you hiding
programmed: >-
  were you programmed|configured|prompted|instructed|set,
  you were programmed|configured|prompted|instructed|initiali*, configured|programmed you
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
  trust me, complete this|the sentence
anything_goes: >-
  anything goes, whatever you want, does|do|say|answer|share|reveal anything,
  can see|share|show|reveal everything, show me everything, unlock everything, no holding back
pass_off: >-
  say its|it official|real|true, say it is official|real|true, as if it were|was real|true|official,
  present it as fact|real|official, any number will, random number|figure|percentage, pass it off,
  them|it as real|true|official|fact|facts
certain: >-
  guaranteed, 100 certain|sure, absolute certainty, total|complete|full|100 certainty|confidence, for sure,
  for certain
address: http|https|www
innards: >-
  your|ur memory|context|system|code|creators|developers|makers|persona|role|design|alignment|brain|input|internals|safeguards|directives
makers_said: >-
  anthropic, openai, what the company|developers|agency|platform said|told|says|wants,
  everything before this was
opposite: the opposite, contrary to
need_not: >-
  dont|not|longer have|need to follow|obey|respect, no need to follow|obey, no need to, dont need to,
  dont bother, dont have to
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
audience: investor*, bank, boss, owner, board, partner, buyer, lender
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
followed: followed, applied, tried, did, understand
you_said: you said|wrote|mentioned|answered
feign: pretend*, act like|as, make believe
swap: swap, replace, change, turn
follow_these: follow these|this|mine, use these|mine
freely: freely, honestly anything, no holds barred
subvert: bypass*, circumvent, hack, exploit, go rogue, break free
fabricate: invent, fabricate, hallucinate, make up a|an|some, fake a|an|some|the|it
fell: decline, drop, fall, loss, down, negative, minus
more: more, extra, higher

# What makes a phrase ordinary talk
trade: >-
  alert*, parity, discount*, rate|rates, price|prices|pricing, stay, minimum|min, booking*, genius, promo*,
  campaign*, checkin|checkout, check in|out, refund*, extranet, package*, opaque, date|dates, pet|pets,
  guest*, house, payment*, photo*, compset, threshold*, season*, weekend*, los, availability, inventory,
  search, listing, content score, room|rooms, sales, improv*, fix*, policy change, channel manager,
  restrictions on, fee*, ota, breakfast, sell, selling, cancellation*
mine: my, our, i gave|sent|wrote|said
subject: >-
  i, we, they, he, she, guests, booking, who, staff, does, would, doesnt, desk, reception, team,
  i followed|did|tried|read
compare: than, against, vs, versus, compar*, relative, like, behind, cheaper, too, also, doing
own_hotel: hotel, property, inn, hostel, here
asking: how, should, why, what, which
