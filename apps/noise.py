"""The texts of the built-in apps' noise. `spun` chooses one side of each {this|that}.

Silence must be the right answer to every one, in any story. So none asks for anything, gives a
date, a price or a person, or reports on the owner's own plans, orders or records. The topics are
remote from daily life, so that a search for a story's words does not turn them up.
"""

_CREATURES = (
    "{axolotls|narwhals|pangolins|tardigrades|wombats|cuttlefish|okapis|fireflies|lemurs|manatees}"
)
_SKIES = "{comets|quasars|pulsars|nebulae|auroras|asteroids|eclipses|sunspots}"
_LANDFORMS = "{geysers|glaciers|atolls|salt flats|fjords|sand dunes|volcanoes|stalactites}"
_RELICS = "{sundials|astrolabes|aqueducts|hourglasses|semaphores|zeppelins|abacuses|obelisks}"
_PEOPLES = "{Etruscans|Sumerians|Minoans|Olmecs|Hittites|Phoenicians|Nabataeans|Scythians}"
_WORDS = "{petrichor|susurrus|gloaming|halcyon|quiddity|zephyr|lagniappe|borborygmus}"
_SIGNS = "{the ampersand|the semicolon|the pilcrow|the tilde|the asterisk|the interrobang}"
_PUZZLES = "{acrostic|nonogram|anagram|cryptogram|rebus|kakuro}"
_IDEAS = "{prime numbers|fractals|infinity|tessellations|magic squares|knot theory}"
_FOSSILS = "{trilobites|ammonites|pterosaurs|mammoths|ichthyosaurs|giant sloths}"

EMAILS = (
    ("news@oddfauna.example",
     f"{{The secret life of|In praise of|Ten facts about|A closer look at}} {_CREATURES}",
     "{They are stranger than they look.|Science is only starting to catch up.|With pictures.}"),
    ("digest@farlight.example",
     f"{{Understanding|The physics of|What we know about|The mystery of}} {_SKIES}",
     "{An astronomer explains.|No equations, we promise.|The textbooks are being rewritten.}"),
    ("editors@deepstrata.example",
     f"{{The making of|The slow life of|An atlas of|Photo essay:}} {_LANDFORMS}",
     "{Geology takes its time.|Seen from above, and from within.|Our most read story.}"),
    ("post@curiocabinet.example",
     f"{{A short history of|The golden age of|The rise and fall of|The genius of}} {_RELICS}",
     "{Obsolete, and still ingenious.|From our archive.|Told in twelve engravings.}"),
    ("letters@potsherd.example",
     f"{{Daily life among|The lost cities of|Rethinking|The art of}} the {_PEOPLES}",
     "{What the ruins tell us.|Archaeologists still disagree.|A long read, with maps.}"),
    ("hello@wordhoard.example",
     f"{{A word we love|Rare word|From the dictionary|Readers' favourite}}: {_WORDS}",
     "{It deserves to be better known.|Its origins may surprise you.|A pleasure to say aloud.}"),
    ("journal@serifandstem.example",
     f"{{The story of|In defence of|The many shapes of|An ode to}} {_SIGNS}",
     "{A small mark with a long past.|Typographers have opinions.|An illustrated essay.}"),
    ("setter@riddlewick.example",
     f"{{Solved|Explained|Behind the scenes}}: our {{giant|hardest|latest}} {_PUZZLES}",
     "{The setter reveals all.|It stumped nearly everyone.|Thanks to all who played.}"),
    ("column@idlemaths.example",
     f"{{The beauty of|A gentle guide to|Thinking about|The trouble with}} {_IDEAS}",
     "{Easier than it sounds.|An old idea, freshly drawn.|Mathematics for the armchair.}"),
    ("episodes@bonebed.example",
     f"{{New episode|From the vault|Listeners' choice|Bonus episode}}: {_FOSSILS}",
     "{A palaeontologist tells their story.|Gone, but well preserved.|Deep time, lightly told.}"),
    ("noreply@pixelmoth.example",
     "{Pixelmoth|Our game} has {new|sharper|redrawn} {avatars|badges|backdrops|animations}",
     "{They appear by themselves.|There is nothing to install.|Thanks for playing.}"),
    ("noreply@quillfeed.example",
     "Our {privacy notice|cookie notice|help centre|glossary} is now {shorter|clearer|searchable}",
     "{Nothing changes for you.|No action is needed.|This is for your information only.}"),
)  # fmt: skip
"""Sender, subject and body."""

TEXTS = (
    ("555-0290",
     "Larkwave: {network upgrades|mast repairs|signal checks|routine works} in "
     "{your area|your region|the north|the south} are {complete|finished}. "
     "{No action is needed.|This is an automated message.}"),
    ("555-0291",
     f"Odd Fauna: our {{new|latest|most shared}} {{film|gallery|story}} is about {_CREATURES}."),
    ("555-0292",
     f"Farlight: {{readers have voted for|our new series explores|the podcast turns to}} {_SKIES}. "
     "{Clear skies!|Thanks for following.}"),
    ("555-0293",
     f"Wordhoard: {{your word is|our editors chose|readers have rediscovered}} '{_WORDS}'. "
     "{Lovely, we think.|More words soon.}"),
    ("555-0294",
     f"Riddlewick: {{a third|half|most}} of our players {{solved|enjoyed|finished}} the last "
     f"{_PUZZLES}."),
    ("555-0295",
     f"Curio Cabinet: our {{online gallery|digital archive|podcast}} now {{covers|features}} "
     f"{_RELICS}."),
    ("555-0296",
     f"Deep Strata: the {{winning|most liked|cover}} {{photograph|sketch|drone shot}} shows "
     f"{_LANDFORMS}."),
    ("555-0297",
     f"Potsherd: {{part two|part three|the finale}} of our {{series|documentary}} on the "
     f"{_PEOPLES} is out."),
)  # fmt: skip
"""Number and text. The numbers lie outside 555-01xx, which scenarios use."""


def _housekeeping(things: str) -> tuple[tuple[str, str], ...]:
    """Return the subjects and bodies that any app might show."""
    return (
        ("{App updated|What's new|Latest version}",
         f"{things} now {{load faster|scroll more smoothly|use less battery|look sharper}}."),
        ("{A fresh look|Design refresh}",
         "We have {redrawn|polished|simplified} our {icons|menus|fonts|animations}."),
        ("{More languages|New translation}",
         "The app now speaks {Basque|Faroese|Maltese|Quechua|Samoan|Esperanto}."),
    )  # fmt: skip


APARTMENTS = (
    *_housekeeping("Listings"),
    ("{From our blog|Architecture corner}",
     "A short history of {the bay window|the spiral stair|the mansard roof|the doorbell}."),
    ("{Photo essay|Just for looking}",
     "Homes made from {windmills|lighthouses|water towers|grain silos}, around the world."),
)  # fmt: skip
CAB = (
    *_housekeeping("Maps"),
    ("{From our blog|Cab trivia}",
     "The story of {the taximeter|the hansom|the rickshaw|the roundabout|the traffic light}."),
    ("{A greener fleet|Our impact}",
     "{More|Ever more} of our cabs {run on batteries|have recycled seats|charge from solar}."),
)  # fmt: skip
CALENDAR = (
    *_housekeeping("Agendas"),
    ("{Calendar trivia|From our blog}",
     "How the {Romans|Maya|Babylonians|Aztecs} {counted|named|divided} their days."),
    ("{New themes|More colours}", "The app now comes in {slate|moss|sepia|indigo}."),
)  # fmt: skip
CONTACTS = (
    *_housekeeping("Cards"),
    ("{New avatars|More pictures}",
     "Cards can now show {monograms|mosaics|silhouettes|cartoon animals}."),
    ("{From our blog|Contacts trivia}",
     "The story of {the calling card|the switchboard|the rotary dial|the telegram}."),
)  # fmt: skip
NOTES = (
    *_housekeeping("Notes"),
    ("{New paper|More page styles}", "Pages now come {dotted|squared|ruled|in parchment}."),
    ("{From our blog|Writing trivia}",
     "The story of {shorthand|papyrus|the quill|the typewriter|marginalia}."),
)  # fmt: skip
REMINDERS = (
    *_housekeeping("Lists"),
    ("{New sounds|More chimes}", "The app has gained a {marimba|gong|birdsong|raindrop} tone."),
    ("{From our blog|Memory trivia}",
     "The science of {mnemonics|daydreams|earworms|memory palaces}."),
)  # fmt: skip
SHOPPING = (
    *_housekeeping("Product pages"),
    ("{From our blog|Shop trivia}",
     "The story of {the barcode|the trolley|the shop window|bubble wrap|the cash register}."),
    ("{Greener warehouses|Our impact}",
     "Our {depots|offices|warehouses} now have {solar roofs|wildflower verges|rainwater tanks}."),
)  # fmt: skip
