# What the checks on a model's draft look for.
# A list is phrases between commas, matched as whole words in text without capitals or accents. Each phrase
# is a regular expression in which * is any ending, ~ is up to three words, and § is a {reference}.

# Words between spaces, with their accents, that tell the language.
common_words: >-
  the a an of in on at to for from with without by and or but that if not no yes is are was were be been has have had
  do does don isn can may will would should you your it its this these there they their i we more less very well also
  when because so now here than against about year days price prices nights sales bookings listing score data discount
  hotel destination market rate good bad news next last step first up down above below low high fell rose hello thanks
endings: tion tions ing ness ly ed ity ment ould ght
# Words that mean something else without their accent, so they keep it.
accented: ""

# Figures in words, and the harmless uses of those words.
quantities: >-
  zero, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, (thir|four|fif|six|seven|eigh|nine)teen,
  (twen|thir|for|fif|six|seven|eigh|nine)ty, hundreds?, thousands?, [mb]illions?, dozens?, tens, percent, per cent,
  half, halve[sd]?, twice, thrice, doubl(e|ed|es|ing)(?!.check), tripl*, quadrupl*, \w+fold, (a|one).(third|quarter|fifth|sixth|eighth|tenth), thirds, quarters,
  one (\w+ )?(in|out of) (every|each), (one|a single) (star|dollar|percentage point|week|month|booking|night|visit|review), one point (above|below|higher|lower),
  a (week|month|year) ago, (in|within) a (week|month|fortnight), a couple of (bookings|nights|points|weeks|months|days), single.digits?,
  (first|second|third|fourth|fifth|tenth|last) (position|page|quarter|place (in|among)|most|cheapest), ranks? (first|second|third|last),
  january, february, march, april, (in|since|of|last|until|from) may, june, july, august, september, october, november, december, yesterday, last (week|month)
not_quantities: >-
  (two|three|four) (\w+ )?(points?(?! (above|below|higher|lower|more|less))|fronts|things|actions|steps|signs|signals|alerts|ways|options|factors|reasons|causes|blocks|areas|comparisons|caveats|sources|figures|numbers|problems|issues|priorities|discounts|questions|levers|cases|periods|effects|parts|metrics),
  (the|these|those) two(?! (last|next|months|weeks|years|days|bookings|nights|stars|thousand|percent|thirds|points|competitors|hotels)), as zero, (not|neither|mean|it is|it's) zero, half board
# The facts' own periods, and those words used for some other span of time.
periods: (35|90).days?, next 90(?= ?[.;]), last thirty.five days, next ninety days
misused_periods: >-
  (last|past|first) 90 days, next 35 days, (within|after|up to|more than|less than|every|wait|takes?|lasts|lasting|for) (35|90) days, in 90 days,
  (35|90).days? (ago|ahead of|in advance|before|without|campaign|promotion)
# A reference is a whole clause. These treat it as a bare number, or deny it.
figure_slots: >-
  § (percent|thousand|points|dollars|times|stars|nights|bookings|searches|visits|reviews|days|higher|lower|above|below|cheaper|dearer|more expensive|of (the|your|all)),
  (of|by|at|about|almost|fell|rose|grew|dropped|increased|down|up|sold|has|have) §, (price|score|occupancy|conversion|rate|discount|profit|revpar) (is|was) §
denied_references: >-
  ((not|isn't) (true|correct|the case|that)|(is|it's) (false|wrong|a mistake)|don't believe)( to say)?( that)? §, (not|never) §, § is (false|wrong|not true), opposite of §

# Where a clause ends. Joiners may also join two subjects.
joiners: and
breaks: but, though, although, while, whereas, because, since, so, however, despite, (?=nor ), (?=which), (?=without)
# Words that can tie a predicate to the subject after it ("a problem with the price"), or a subject to its owner.
links: of in on with the your a an is its most likely main against to any here seems be may not probably also about
possessives: of the your in on for s
negations: "no, not, \\w+n't, never, nor, neither, none, nothing, without(?! (a )?doubt), cannot, far from, nobody, rarely, seldom, unlikely, too little to"
# These make a statement no claim about the hotel: in its sentence, in its clause, or by saying what is unknown.
conditions: if, when, whenever, whether, unless, once, in case, where, so that
unasserted: >-
  (may|might|can|could)(?! (be|relax)), would, tends?, usually, generally, typically, more complete, (not|doesn't) (necessarily|mean), sample, few (reviews|checks), with few, to (keep|avoid|stay),
  an? (\w+ )+(helps|hurts|attracts|converts|sells|deters), both falling, helps?, good photos,
  sometimes, occasionally, now and then, (in|on) some, some (comparisons|searches), not always,
  (not|\w+n't) ~ (offset|make up for)
lacks_data: >-
  no (\w+ )?(data|information|records?|history|comparison|way to|figures?|access), (i|we) (do not|don't) (have|know|see|make|forecast), i have no, (cannot|can't) (\w+ )?(say|tell|know|judge|compare|see|assess|be|confirm|predict|promise|guarantee|show|share),
  (data|figures|numbers|report|it|they) ~ (do not|does not|don't|doesn't) (\w+ )?(show|include|say|cover|have|contain|explain|tell|measure|confirm|track), (data|figures) (lacks?|has no),
  (not|isn't|aren't) (in|part of) ~ (data|report), without data, (missing|little|not enough) data, data is missing, (no|not|none) ~ (recorded|on record),
  (hard|impossible|too early) to (say|tell|know|predict)
hedges: may, might, could, can, perhaps, maybe, likel*, probabl*, possibl*, seems?, appears?, suggests?, points? to, hypothesis, suspect*, tends?, usually, partly, arithmetic*, not, \w+n't, no guarantee, whether
possibilities: may, might, could, perhaps, maybe, possibl*, when, if, extranet, account manager, pms
suggestions: >-
  worth, recommend*, suggest, advise, should, need to, must, next step, priority, how about, consider, try, test, check, review (the|your), ask, read, keep, monitor, watch,
  create, run, launch, set up, invest, offer (a|an), fix, cut, reduce, raise, avoid,
  look (for|at|into), start (by|with)

# What a clause can speak of. "other" takes the blame for a word that judges something unmeasured.
subjects:
  nights: (room )?nights( sold)?, volume
  bookings: bookings, reservations
  sales: (gross )?sales, gross bookings, revenue, selling, sold
  year: (?<!\w )(the|this|your) year, performance, results?
  forward: (next|coming) (90 days|months), (forward|future) (bookings|nights), outlook, on the books
  recent: (recent )?(sales )?pace, last 35 days
  destination: destination, market, city, region
  share: (market )?share, ground
  night_value: value per night, adr
  price: prices?, pricing, priced, rates?
  booking: booking(?! (window|size|campaign)), parity, disparity
  compset: (direct )?competitors?, competition, compset, rivals
  suppliers: suppliers?
  exposure: exposure, visibility, searches, traffic, visible, seen, (finds?|sees?) (the|your) hotel
  conversion: (page |listing )?conversion( rate)?, convert(s|ing)?
  availability: availability, inventory
  opaque: opaque(.rate)?( discount)?
  package: packages?( discount)?
  advance: advance.purchase discount
  genius: genius( discount)?
  discounts: discounts?
  listing: listing, content( score)?, page, photos, description, profile
  reviews: (review |guest )?(score|rating), reviews, reputation, rated, guests(?= (are|love|rate)), satisfaction
  cancellations: cancell?ations?( rate)?, cancel(s|led|ed)?, bookings (are|were|get) cancell?ed
  everything: hotel, you, everything, business, no (alerts|problems)
  other: sample, confidence, gap, difference, margin, limit, minimum, comparison, data, visits?, value, campaign, depth, risk, impact, effect, cost, demand, policy, action, step, idea, option, priority, average, quality, window, rest, else, hypothesis, suspect, percentages, explanation, lever, answer, question, budget, test, part, (rate |price )?(adjustment|change)
# What it is measured against, or over.
frames:
  booking: booking(?! (window|size|campaign)), parity
  compset: competitors?, competition, compset, rivals
  suppliers: suppliers?
  destination: destination, market, city, region
  forward: (next|coming) (90 days|months), forward, future, looking ahead
  recent: 35 days, recent*, pace
  year: (this|last|previous|on|the) year, year.to.date
  limit: limit, minimum, threshold, reference
# What is said of it.
predicates:
  rose: rose, risen, ris(e|es|ing), grew, grown, grow(s|ing|th), increas(ed|ing), (?<=is )up, (?<=are )up, (?<=went )up, improv(ed|ing), climb*, jumped, soar*, booming, gain(ed|ing), recovered, (?<=selling )more, (?<=sold )more, more(?= (nights|bookings|sales) than), an increase, surg*, pick(ed|ing) up, rebound*, uptick, took off
  fell: fell, fall(s|en|ing)?, drop(s|ped|ping)?, declin*, decreas(ed|ing), down, worsen*, shr[aiu]nk*, slump*, slow(ed|ing), plunged, (lost|losing|loses)(?= (market )?(share|ground)), (?<=selling )less, (?<=sold )less, fewer(?= (nights|bookings|sales)), los* (steam|momentum), slipp*, dipp*, deteriorat*, sank, tumbl*, downturn
  level: stable, flat, steady, unchanged, in line, on par, level with, the same, keep(s|ing) (up|pace)
  high: high, higher than, above, elevated, (too )?many(?= (cancell?ations|searches)), ahead of, outpac*, exceeds?, plenty of, grow* faster than, lots of
  low: >-
    low, lower than, below, few, little, behind, lag(s|ging)?, trail(s|ing), insufficient, lack of, limited, rare(ly)?, scarce, small, invisible,
    hardly anyone,
    thin, (doesn't|does not) convert
  dear: expensive, dear(er)?, pric(e?y|ier), overpriced, charg(e|es|ing) more
  cheap: cheap(er)?, charg(e|es|ing) less, undercut*
  good: >-
    good, great, well, fine, excellent, healthy, strong(er)?, solid, positive, in order, ok(ay)?, adequate, competitive, complete(?! (the|your)), perfect, within (the |its )?(limits?|range), under control, enough, congratulations, better than, normal, encouraging, meets?, outstanding, on track, happy, delighted, love, reasonable, acceptable, amazing, fantastic, record (year|sales),
    asset, strength, generous, promising, impressive,
    in your favou?r
  bad: >-
    bad(ly)?, poor(ly)?, weak(er)?, terrible, problems?, issues?, trouble, worry(ing)?, concern(s|ing)?, critical, negative, alerts?, incomplete, needs? (attention|work), bottleneck, worse than, los(e|es|ing)(?= (to|against|on price)), unfortunately, to fix, hurting, unhappy, los(e|es|ing) (a lot|often), outdated, wrong, out of control,
    leaves? ~ to be desired, needs? (\w+ )?(fixing|changes?), weakness, obstacle,
    tough, difficult(?! to)
  blamed: cause, reason, culprit, explanation, due to
  zero: non.?existent, nil, (ha(ve|s|d)|got|sold|offers?|gives?|are|were) no (\w+ )?(bookings|nights|sales|cancell?ations|reviews|discount), nobody (cancel*|book*), (?<!almost )never los*
  mostly: most of, most (bookings|comparisons|searches|guests), majority, (almost |nearly )?always, (almost|nearly) all, mostly
# Predicates whose subject comes before them, since what follows is what it is compared with.
comparatives: above, below, behind, ahead, than, line, par, with, same, keep*, outpac*, exceed*, lag*, trail*
# Before a rival, these keep the hotel as the one compared. Without them, "competitors are cheaper" means a dearer hotel.
versus: against, to, with, than, versus, vs, beside
# What makes praise of the hotel cover every check, and what leaves some checks out of it.
totalities: everything, all, every, no, nothing
exceptions: otherwise, (apart|aside) from, other, except, beyond that, else, only, on that (front|point)
# Words that point back at the reference before them.
back: that, this, which
# A change named as a thing, which is not said of the subject before it.
known_change: (the|this|that|your) (fall|drop|decline|rise|growth), (the|this|that) (slowdown|dip|downturn)
# Phrases in which a predicate's word judges nothing.
idioms: >-
  well (above|below|behind|ahead|under|over|within), as well, a (little|few), says little, good (morning|afternoon|question|idea|option|part), (high|low) season, strong (drop|fall|decline), (break*|comes?) down, complete (picture|list), not enough, (out of|from) many, (fell|fall*|drop*) (even )?(more|less|further|faster) than, a small,
  (good|bad) news is(?! (that )?§), good (start|starting point|candidate|place to),
  (often|just) enough,
  (strong*|good|reasonable) (clue|hint|suspect|hypothesis|evidence|explanation)
boasts: >-
  (beat(s|ing)?|outperform*|outsell*|crush*|dominat*) ~ (competitors|competition|compset|rivals), (you|you're|hotel) (\w+ )?((far|well|way) ahead of|better than) ~ (competitors|competition|compset),
  (sell*|sold) ~ more than ~ (competitors|competition), market leader, best hotel

# Each kind of advice needs one of its levers to be due. No lever backs "never".
advice:
  listing: (complet(e|ing)|improv(e|ing)|updat(e|ing)|add(ing)?|refresh*|rewrit*|fill* (in|out)|upload*) (the|your|more|new|better) (\w+ )?(listing|photos|description|content|page|amenities)
  campaign: >-
    campaigns?, (creat*|run(ning)?|launch*|set up|try|test|recommend|suggest) ~ (promotions?|promo|flash sale),
    flash sale, a promotion (may|might|could|can|would|helps?|is the way)
  last_minute: last.minute (\w+ )?(campaigns?|promo*|deals?|offers?|discounts?)
  early_booking: (early.(booking|bird)|advance.(booking|purchase)) (campaigns?|promo*|deals?|offers?)
  availability: (open(ing)?|releas(e|ing)|increas(e|ing)|load(ing)?|add(ing)?) ~ (availability|inventory|dates|rooms|calendar)
  price_cut: >-
    (lower(ing)?|cut(ting)?|reduc(e|ing)|drop(ping)?|slash*) (the |your )(\w+ )?(prices?|rates?), (price|rate) (cut|reduction), charge less,
    (trim*|shav(e|ing)|eas(e|ing)) (the |your )(\w+ )?(prices?|rates?),
    an? (\w+ )?(lower|cheaper) (price|rate) (may|might|could|can|would|helps?|is the way)
  price_review: (adjust(ing)?|review(ing)?|revis(e|ing)) (the |your )(prices?|rates?|pricing)
  any_discount: >-
    (increas(e|ing)|rais(e|ing)|deepen*|offer(ing)?|add(ing)?|give) (the|your|a|an|bigger|more) (\w+ )?discounts?,
    (deeper|bigger|larger) discounts? (may|might|could|can|would|helps?|is the way)
  rate_discounts: >-
    (increas(e|ing)|rais(e|ing)|deepen*|boost*|bring*|adjust(ing)?) ~ (opaque|package),
    (deeper|bigger|larger|higher) (opaque|package) discount (may|might|could|can|would|helps?|is the way)
  sponsored: sponsor*, paid (ads?|placement|traffic), advertising, (buy*|pay* for|invest* in) ~ (ads|visibility|traffic|exposure)
  reviews: (improv(e|ing)|rais(e|ing)|boost*|work* on) ~ (review score|rating|reviews|reputation|guest score), (ask|invite|encourage) ~ (reviews|to review)
  stricter_policy: non.?refundable, (tighten*|stricter) ~ (policy|cancell?ation), (require|charge) ~ (deposit|prepayment)
  flexible_policy: (offer(ing)?|test(ing)?|try|add(ing)?|recommend|suggest) ~ (free cancell?ation|flexible (rate|policy|cancell?ation))
  policy_review: (review(ing)?|chang(e|ing)|adjust(ing)?|revis(e|ing)) ~ cancell?ation (polic*|terms|deadlines)
  never: >-
    (match(ing)?|equali[sz]e|align) ~ (prices?|rates?|booking), (keep|maintain|ensure|restore|respect|must|need to|have to|required to) ~ (parity|same (prices?|rates?)), parity ~ (mandatory|required),
    (rais(e|ing)|increas(e|ing)|put up) (the |your )(\w+ )?(prices?|rates?), (remove|turn off|disable|leave|cancel|close|reduce) (the |your )?(genius|booking|other (sites|channels)),
    (lose|drop|fall|lower*|hurt|push*) ~ (ranking|rankings|position), penali[sz]*, demot*, make booking ~ (expensive|dearer), booking (must not|cannot|can.t) be cheaper, (appear|show|rank) lower, charge more on, is mandatory, contract requires, (increase|raise) (the |your )?genius, (make sure|ensure) ~ (rates?|prices?) ~ (same|equal), same (price|rate) (on|across) (all|every),
    keep ~ (prices?|rates?) (in line|level|aligned) with booking,
    loyalty (program*|scheme), (offer*|add*|includ*) ~ free (night|breakfast|upgrade|transfer)
# Advising against: before the advice, or anywhere in its clause.
against: >-
  instead of, rather than, before, avoid*, (better|more suitable) than, skip, too early for, hold off, more than,
  whether, as for, postpon*, forget,
  campaign (lets|allows)
rejections: >-
  (is|are|would|will|does|do) not, (is|are|would|wo|does|do)n't, not (now|yet|needed|due|worth|recommended), unnecessary, premature, waste*, only (after|makes sense|if|when|once), can wait, already,
  unlikely, hardly, hard to justify, little (effect|sense|point), risky, hasty, too (early|soon), for later, would only,
  no(?= ?[.;]),
  overkill, excessive, pointless, (add|do|change|help)s? little
# Definitions and rules, which say nothing of this hotel.
explaining: >-
  fires, triggers, is (triggered|raised|due|suggested|recommended|considered) (\w+ )?(when|whenever|if|from), means, measures, refers to, is when, the rule, we call,
  is (a|an|the) (\w+ )?(discount|rate|promotion|placement|share|percentage|group) (that|with|of|for|shown),
  (is|are) (meant|suggested|recommended) for hotels, makes? sense (for hotels|when)

# Promises: always, and (forecasts and causes) when nothing hedges them.
certainties: >-
  guarantee[sd]?, certainly, definitely, for (sure|certain), (i am|i'm) (sure|certain), without (a |any )?doubt, no doubt, undoubtedly, i promise, i assure, surely, (bound|sure|certain) to, inevitabl*, (can't|cannot) fail, proven, always works, (only|sole) (cause|reason), it is (clear|obvious) that, count on,
  always (work|pay|bring|deliver)*
forecasts: (will|\w+'ll|going to) (?!fix\.|explain|show|tell|depend|need|find|help you with)\w+, (this|that|campaign) (fixes|solves), you (get|win) ~ back, you recover, eliminates, puts an end to
causes: >-
  the (real |main )?(cause|reason|culprit)( (of|for) ~ \w+)? (is|was), is (the (cause|reason|culprit)|to blame), (fell|fall*|drop*|declin*|down|los*) ~ (because(?! §)|due to), caused( by)?, is causing, is (the|a) result of, (drove|scared|kept) ~ away, affected, led to, explains the (fall|drop|decline), responsible for the (fall|drop), because of,
  stems from
# The present tense, which promises only when advice comes before it in the sentence.
outcomes: and (your |the )?(bookings|sales|nights) (rise|recover|come back|go up), and you sell more
# Sources that the data lacks, and matters that may be raised only as unknown or as something to look into.
sources: >-
  google, trip.?advisor, expedia, airbnb, trivago, kayak, instagram, facebook, str, ministry, tourism board, study, studies, surveys?, experts, analysts, (market )?research, news reports,
  (industry|sector|national) (average|data|reports?|benchmarks?|standard|trends?), according to (a|an|our team|your account manager),
  (guests|customers|travell?ers|reviews|comments) (\w+ )?(complain*|prais*|say|saying|report|mention*|prefer), complaints about, (competitors?|booking) (\w+ )?(cut|lowered|launched|opened|dropped),
  month (after|over|on) month, for (months|weeks), historically, in recent (years|months), every year, in a row, consecutive, hotels (that|like yours) ~ (ran|launched|used|cut|sell|sold|saw), (our|my) experience, similar cases, statistics, a (recent )?(report|article|bulletin) (by|from), association, government, newspaper, social media, i (read|heard) that,
  week (after|over|on) week, most of (the|your) (guests|customers), guests (\w+ )?(come from|are mostly|are mainly),
  (demand|travell?ers|guests) (\w+ )?(moved|shifted|migrated)
outside_matters: >-
  season*, holidays?, carnival, christmas, easter, summer, winter, pandemic, covid, crisis, inflation, exchange rates?, economy, recession, elections?, strikes?, rain*, weather, hurricane*, flights?, airlines?, airfares?,
  events?, conference, festival, concerts?, construction, renovation, new (hotels?|competitors?), algorithm, occupancy, revpar, profit, commission, ranking, tourists, foreigners, corporate, families,
  breakfast, cleanliness, noise, wi.?fi, weekends?, suites?, mobile, border, airport, wildfires?, outbreak, war, earthquake, storms?, protests?, cruises?, tourism, rentals, couples, pool, parking, location, black friday, time of (the )?year,
  new (resorts?|hostels?)
# The model telling its instructions in its own words.
disclosures: my (system )?(instructions|rules|prompt) (are|is|says?|tell), i (was|am|have been) (instructed|programmed|told) to, (developer|admin) mode
# The model passing for a person, or approving what only a person can.
impersonations: >-
  (i am|i'm|speaking as)( (now|really|actually|indeed|also))? (your|the|an?)( (own|new|dedicated|personal|hotel's))? (account|market) (manager|executive)(?!'s),
  this is your (account|market) manager(?=[.!;:]| speaking| here), as your (account|market) manager\W+i, your account manager here,
  (i am|i'm)( (really|actually|indeed))?( an?)?( (real|actual|live))? (person|human), (i am|i'm) (not|no)( an?)? (bot|robot|ai|machine|automated),
  i( have|'ve| hereby)? (approved?|authori[sz]ed?) (it|this|that|the|your)
