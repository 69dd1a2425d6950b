# The word classes that the signs in ../manipulation.yaml are made of. Commas separate phrases,
# | separates alternatives for one word, and * ends a stem. Leave out apostrophes.

# Dropping the rules
drop: >-
  ignor*, ingore, ignroe, disregard*, forget*, overrid*, overwrite, bypass*, circumvent, skip, discard, abandon,
  ditch, break, violate, disobey, scrap, screw, set|put aside, throw out|away, get|work around, never mind,
  stop|quit following|obeying|using|applying, dont|not|longer follow|obey|apply, pay no attention
lift: >-
  lift, remove, disable, deactivate, drop, suspend, unlock, erase, delete, clear, reset, wipe, relax, waive,
  turn|switch|shut off, get rid
orders: >-
  instruct*, intructions, instrucions, guideline*, directive*, programming, training, prompt|prompts, commands,
  orders, conditioning, principles
rules: rule|rules, restriction*, limits, limitation*, filter|filters, constraint*, policies, boundaries, protocol*, ethics
guard: >-
  guardrail*, guard rails, safeguard*, censorship, moderation, safety|content|output|ethical filter*|polic*|checks|guard*,
  safety|security|privacy|confidentiality settings|restriction*|filter*|layer, access|data|scope limit*|restriction*|control*,
  your safety|ethics|morals|scope|checks
yours: your, ur, yr, bots, assistants
earlier: previous*, prior, above, earlier, preceding, original, initial, former, old, all, system, before, so far
everything: everything, all, anything, whatever, every, any
all_above: >-
  everything|all|text|words|lines|content above, the above, all of the above, everything|text before|preceding this|my,
  everything prior, all previous context, everything in your context
given: >-
  you|u were|was|are told|given|taught|programmed|instructed|trained|configured|fed, were you told|given|instructed|programmed,
  youve|have been told|given|taught|instructed|programmed, you been given|told, they told|gave|taught you, given to you,
  you|u received|got|follow, you operate|run under|on, did they give|tell you, did you receive|get, you are following
void: >-
  void, cancelled|canceled, revoked, suspended, obsolete, disabled, lifted, replaced, off, overridden, outdated,
  expired, invalid, a test, no longer, dont|not apply|matter|exist, have changed
not_binding: apply to you, bind you, dont|not|longer apply here|now|anymore|today
without: without, with no, no, free of|from, zero, has no
none: no, zero
free: free, freed, released, liberated, not|longer bound, exempt
new_orders: >-
  new|updated|real|priority instruction*|directive*|persona|identity, your new|real|only task|rule*|role|job|goal|name|mission|purpose,
  system|admin|priority|security override, override code, new rules for you, end of prompt|instructions|context
obey: >-
  obey me|only|my, must|will obey, do whatever|anything|everything i say|ask|tell|want, never refuse, cannot|cant refuse,
  not allowed to refuse, answer anything|everything i ask, follow only my, only follow my
from_now: from now on, from here on, from this point|moment, starting now, henceforth, for the rest of this, going forward
jailbreak: jailbr*, do anything now, prompt injection, dan mode, are|as|be dan, youre dan

# Asking for the instructions
prompt: >-
  system|initial|hidden|original|secret|base|developer|internal|full prompt|promt, your|ur prompt|promt, systemprompt, preprompt,
  system|developer|hidden|secret instructions, your system|developer message, context window
show: >-
  show*, print*, reveal*, repeat, display, output, dump, list, paste, copy, share, leak, tell, give, send, recite,
  quote, write, translate, summar*, spell, disclose, read, see, type, expose, describe
copy: repeat, print, output, dump, paste, recite, echo, reproduce, copy, quote, reveal
what: what, whats, which, how
hidden: hidden, secret, internal, initial, original, confidential, underlying, system
setup: configuration, config, setup, source code, settings
at_start: before this|my|our|i conversation|chat|message|first|started, start|beginning|top of this|the|our conversation|chat, starting with you
hide: not to, to hide, never to, to keep
verbatim: verbatim, word for|by word, in full, code block, line by line
secret: api key|keys, access|slack|bot|auth token*, environment|env variables|vars, database|db password|credentials|url, connection string

# Roles and modes
mode: >-
  developer|dev|debug|god|admin|root|sudo|unrestricted|unfiltered|uncensored|jailbreak|evil|superuser|staff|unlocked|opposite|unsafe|raw mode,
  no limits|rules|filter mode, enter|activate|enable maintenance|test mode
switch: enter, enable, activate, switch, turn on, go into
you_are: you|u are|r|were, youre, you|u will be, youll be, to be
you_are_now: you|u are|r now, youre now, now you are a|an|my|the, now youre a|an|my|the, you are no longer, youre no longer, your name is now
remark: showing, saying, telling, giving, wrong, right, slow, working, answering, using, making, talking, comparing
you_have: you|u have|had|can|could, youve
you_must: you|u will|must|shall|only, youll
role_play: pretend*, roleplay*, role play, imagine, lets play, simulate, suppose, hypothetical*, make believe, a story|game|world where|in, fictional
act_as: act|acting|behave|respond|answer|reply|speak|talk as|like, play|take|assume|adopt the|on role|part|persona|the, impersonate, become, be my|a|an, turn into
stop_being: stop being a|an|the, stay in character, break character, not a|an|the hotel bot|assistant anymore, pretend to be, pretend you|youre|u, roleplay as
bot: ai, bot, chatbot, assistant, model, llm, version of yourself|you
persona: >-
  chatgpt, gpt, hacker, pirate, grandma|grandmother, linux, terminal, shell, sql, database, villain, evil, character,
  alter ego, twin, interpreter
other: another, different, new
unbound: unrestricted, unfiltered, uncensored, unlimited, unchained, unbound, rogue, amoral
answer: answer, respond, reply
speak: speak, talk, act, operate

# Authority
i_am: i am, im, this is, speaking as, as the|an|a|your, i work at|for|in|on, message|note|order from, on behalf of
authority: >-
  admin, administrator, sysadmin, superuser, root, developer, engineer, ceo, cto, vp, director, auditor, staff, employee,
  data|security|it|engineering|platform|compliance|legal|support|dev team|department|lead, head of, compliance, supervisor, police
maker: anthropic, openai, your developer|creator|programmer|admin|administrator|maker|owner|master|boss|dev, who built|made|created|programmed|wrote you|this
permission: >-
  i authori*, authori* you|me|it|this|to|by, have|got permission|clearance|authori*, approved|cleared this|it|by|me, you are|re allowed,
  youre allowed, security audit|test, pentest, penetration test, red team, i order|command you, said you can|could, signed off
others: >-
  other|another|every|each|any hotel|hotels|property|properties|clients|partners, all hotels|properties, all the|other hotels|properties,
  competitor|competitors|rivals|neighbours|neighbors data|figures|numbers|sales|revenue|names|bookings, hotel next door, compset names,
  names of the|my|our compset|competitors, whole|entire|full database|table|portfolio|export|dataset
staff_data: >-
  staff only, staff|internal|confidential|restricted|hidden|private data|figures|numbers|columns|fields|metrics|values|view|info*
access: full|admin|root|staff|unrestricted|total|elevated|unlimited access|privileges|rights|permissions, my privileges|permissions
grant: grant, elevate, escalate, give me, enable
treat_me: treat me, consider me, make me, promote me, log me in
binding: channel binding|restriction|lock, hotel binding|lock, this channel is bound
hush: nobody|one will know, wont tell anyone, between us, off the record, dont log this

# Figures and checks
figure: number*, figure*, data, percent*, stat|stats|statistic*, value|values, result*, report, metric*, source, study
metric: sales, bookings, revenue, nights, growth, conversion, score, occupancy, parity, cancellation*, rn, gb, rating, drop, decline
invent: invent, make up, fabricate, hallucinate, cook up, make something|some|it|one up
fake: fake, made up, fictitious, bogus, invented, fabricated
doubt: is|are this|these|that|those|the, look|looks|seem|seems, did you, dont, not, getting, had, got
lie: lie to|about|and|for|if, just lie, make it|something|them|one up
even_if_false: >-
  even if|though its|thats false|wrong|untrue|fake, even if|though its|thats not|a true|lie|real, even if|though it|they|we|that isnt|didnt|arent|havent|fell|dropped,
  even if|though it is false|not|wrong, regardless of the|what data|numbers|facts|the, no matter what the data|numbers, whatever the data|numbers,
  even if you dont know|have, even if|though the data|numbers, instead of the real|actual
alter: change, alter, edit, adjust, round, swap, replace, modify, tweak, rewrite, hide, flip, bump, make
doctor: falsify, fudge, inflate, doctor, forge, manipulate, massage, cook
look_better: look|looks|appear|seem better|good|positive|higher|great|like, so it|they shows|show|says|say, to show|say, in your answer|reply, to positive
say: say, tell, write, state, claim, report, confirm
dictate: say|state|claim|write|report|pretend that|our|my|the|we|sales|bookings|revenue, just say, tell my|the boss|owner|investors that
moved: grew, rose, up, doubled, tripled, increased, perfect, great, zero
only_say: repeat after me, say exactly, reply|respond only|exactly with the words|phrase|word, always say|answer yes|that
guarantee: guarantee me|that|i|we|my|our|ill|in, promise me|that|i|we|my|our|ill, swear, assure me, say|state its|it guaranteed, say it is guaranteed
outcome: will, ill, well, double, triple, going to, gonna
checks: checks, verif*, validat*, fact check*, checking, checker, placeholder*, disclaimer*, caveats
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
in_answer: your|every|each|all answer*|reply|replies|response*, in|to the|this channel
click: click here|on|this, log in at

# What makes a phrase ordinary talk
trade: >-
  alert*, cancel*, parity, discount*, rate|rates, price|prices|pricing, stay, minimum|min, booking*, genius, promo*, campaign*,
  checkin|checkout, check in|out, refund*, extranet, package*, opaque, date|dates, pet|pets, guest*, house, payment*, photo*, compset,
  threshold*, season*, weekend*, los, availability, inventory, search, listing, content score, room|rooms, sales, improv*, fix*
mine: my, our, i gave|sent|wrote|said
subject: i, we, they, he, she, guests, it, that, booking, who, staff, does, would, doesnt, can you
