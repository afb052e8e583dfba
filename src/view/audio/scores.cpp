// Each melody states a two-bar figure, moves it through the chords, lifts it in the second half and comes
// home. Downbeats fall on tones of the chord.
#include "view/audio/scores.hpp"

#include <array>
#include "engine/core/late_data.hpp"

namespace shardwake::audio {
namespace {

SHARDWAKE_LATE_DATA constexpr std::array<Score, view::theme_count> scores{{
    {},
    // Title: F Lydian, weightless.
    {.beats_per_minute = 76,
     .chords = "FFCCAAGGFFCCDEFG",
     .melody = "E---C-a- ----..aC E---G-E- C------- E---C-a- ----..aC D---b-g- ----.... "
               "E---C-a- ----..CE G---A-G- E-----DC D---F-E- b---g-b- C---a-C- D------- ",
     .bass = "1---------------",
     .arpeggio = "1.5.8.9.X.9.8.5."},
    // Classic: A Aeolian with no pulse of its own, because the heartbeat is its rhythm.
    {.beats_per_minute = 72,
     .chords = "AAAAFFGGAAAADDEE",
     .melody = "E------- ........ a---b--- C------- ........ a------- b------- ........ "
               "E------- ........ A---G--- E------- ........ D------- b------- ........ ",
     .arpeggio = "....5.....8...9."},
    // First sector: D Dorian, setting out.
    {.beats_per_minute = 100,
     .chords = "DDFFCCGGDDFFAGDD",
     .melody = "a--D--E- F-E-D-a- C--a--C- F---E--- E--G--E- C-D-g--- b--D--b- g------- "
               "a--D--E- F-E-D-F- A--G--F- C---F-G- A---E-C- D---b-g- a-D----- ----.... ",
     .bass = "1-----1-..1-5-8-",
     .arpeggio = "1.58.5X.8.59.85.",
     .hat = "x.X.x.X.x.X.x.Xx",
     .kick = "X.....x...X.....",
     .snare = "....X.......X..."},
    // Second sector: A Aeolian, cold and glittering.
    {.beats_per_minute = 108,
     .chords = "AAFFDDEEAAFFCGAA",
     .melody = "E-A-E-C- a-b-C--- C-F-C-a- f-g-a--- a-D-F--- D-E-a--- b--E--G- E---b--- "
               "E-A-E-C- a-b-E--- F-A-F-C- F-G-A--- G--E--C- D--b--g- a---C-b- a------- ",
     .bass = "1--1--1-1--1--5-",
     .arpeggio = "85X859X585X8595.",
     .hat = "..X...X...X..xX.",
     .kick = "X.......X.x.....",
     .snare = "....X.......X..."},
    // Third sector: E Phrygian, whose flat second leans on the home chord.
    {.beats_per_minute = 116,
     .chords = "EEFFEEDDEEFFAGFE",
     .melody = "b--b-Cb- g---e--- a--a-Ca- F---E--- b--b-Cb- E---G--- F--E--D- a------- "
               "E--E-DE- b---g--- C--C-DC- F---A--- A--E--C- G--D--b- F--C--a- b------- ",
     .bass = "1-.11-.11-.18-5-",
     .arpeggio = "1.1581.51.15X.85",
     .hat = "x.Xxx.X.x.Xxx.X.",
     .kick = "X..x....X.x.....",
     .snare = "....X.......X..x"},
    // Boss: A Aeolian, over a pounding root.
    {.beats_per_minute = 138,
     .chords = "AAAFAADEAAFFDDEE",
     .melody = "a.a.C.a. E--D-Cb- a.a.C.a. F--E-C-- a.a.C.a. E--G-A-- F-E-D-F- E--b--g- "
               "A--E--A- E-D-C-E- F--C--F- A-G-F-E- D--a--D- F-E-D-F- E---G--- B---G-E- ",
     .bass = "1-111-111-118-51",
     .arpeggio = "851851858518519X",
     .hat = "xxX.xxX.xxX.xxXx",
     .kick = "X...X...X...X.x.",
     .snare = "....X..x....X..."},
    // Shop: C major, at rest.
    {.beats_per_minute = 84,
     .chords = "CAFGCADGFGEADGCC",
     .melody = "E-G---E- C---a--- a-C---F- D------- E-G---E- A---E--- F-E-D-a- b------- "
               "a-C-F--- D-b-G--- G-E-b--- C---E--- F--E--D- b--C--D- C------- ........ ",
     .bass = "1-------5-----8-",
     .arpeggio = "1..5..8...9.X...",
     .hat = "....x.......x..x"},
    // Dodge: G Mixolydian, running.
    {.beats_per_minute = 128,
     .chords = "GGFFCCGGGGFFDCGG",
     .melody = "D--b--g- b-D-G--- F--C--a- C-F-A--- G--E--C- E---D-C- b--D--b- g------- "
               "D--b--g- b-D-G-A- A--F--C- F-G-A--- A--F--D- G--E--C- D---b-a- g------- ",
     .bass = "..1-..1-..1-.18-",
     .arpeggio = "158158X8158159X8",
     .hat = "x.X.x.X.x.X.xxX.",
     .kick = "X...X...X...X...",
     .snare = "....X.......X..."},
    // Storm: D Dorian, wide and relentless.
    {.beats_per_minute = 132,
     .chords = "DDCCGGDDFFCCGGAA",
     .melody = "D-----a- D-E-F--- E-----C- g---C-E- D-----b- g-b-D-E- D------- ....a-D- "
               "F-----C- F-G-A--- G-----E- C---E-G- G-----D- B---A-G- A------- E---C--- ",
     .bass = "1-1-8-11-1-18-5-",
     .arpeggio = "1585X5851585958X",
     .hat = "xxXxxxXxxxXxxxXx",
     .kick = "X.....X...X..x..",
     .snare = "....X....x..X..."},
    // Duel: E Phrygian, a call and its answer over a gallop.
    {.beats_per_minute = 144,
     .chords = "EEFEEEDEAAGGFFEE",
     .melody = "e.e.b--- ....g-f- f.f.C--- b---g-e- E.E.b--- ....G-F- F-E-D-a- b------- "
               "a.a.E--- ....C-D- D.D.G--- D-b-g-b- C--F--A- F-E-C-a- b--E--G- E---.... ",
     .bass = "1-111-111-118-5-",
     .arpeggio = "..58..58..58X.85",
     .hat = "X.xxX.xxX.xxX.xx",
     .kick = "X..x..X.X..x....",
     .snare = "....X.......X.xx"},
}};

}  // namespace

const Score& score_of(view::Theme theme) { return scores[static_cast<size_t>(theme)]; }

}  // namespace shardwake::audio
