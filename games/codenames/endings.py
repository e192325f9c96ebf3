"""The endings by which the clue check knows a word's relatives, besides its stemmer."""

# Endings that make one word of another, as in sunny, golden and farmer.
DERIVING = {
    "en": "y ier iest en er ers ish ly less like hood dom ship let ling",
    "de": "chen lein ig isch lich los bar haft er ler",
    "es": "ito ita itos itas cito cita ecito ecita illo illa ón ona azo ero era ería oso osa ista",
    "fr": "et ette ettes ier ière eur euse eux age on onne iste erie",
    "pt": "inho inha zinho zinha ão ona eiro eira aria oso osa ista",
    "it": "ino ina ini ine etto etta one oni ello ella aio iere iera eria oso osa ista",
    "pl": "ek ka ko ik ak arz owy owa owe ny na ne nik isko y i u ów om ami ach em owi",
    "tr": "ci cı cu cü çi çı çu çü lı li lu lü lık lik luk lük sız siz suz süz cık cik",
    "ru": "ик ок ек ка ко ник чик ище ный ная ное ной овый евый ский",
}

# Endings that the stemmers do not take off, and what they stand for.
IRREGULAR = {
    "en": {
        "ives": "ife",
        "ves": "f",
        "men": "man",
        "mice": "mouse",
        "feet": "foot",
        "teeth": "tooth",
        "geese": "goose",
        "children": "child",
        "oxen": "ox",
    },
    "de": {"innen": "", "in": "", "se": "s"},
    "pt": {"ões": "ão", "ães": "ão"},
}
