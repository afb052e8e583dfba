// The arrangement: who plays which line of a score, and when.
#include "view/audio/sequencer.hpp"

#include <algorithm>
#include <cmath>

namespace shardwake::audio {
namespace {

// The danger at which each part is half way in. Pad and bell always play.
constexpr float bass_enters = 0.12F;
constexpr float arpeggio_enters = 0.26F;
constexpr float hat_enters = 0.40F;
constexpr float kick_enters = 0.52F;
constexpr float snare_enters = 0.66F;
constexpr float lead_enters = 0.82F;

// Layers come in quickly and leave slowly, so that a lull of a moment does not take the drums away.
constexpr double seconds_to_rise = 1.5;
constexpr double seconds_to_fall = 5;

constexpr size_t steps_per_phrase = 8 * steps_per_bar;

// Semitones above C of a step on the white keys, where step 0 is C.
int semitones_of(int step) {
  constexpr std::array<int, 7> scale{0, 2, 4, 5, 7, 9, 11};
  return 12 * (step / 7) + scale[static_cast<size_t>(step % 7)];
}

int step_of_letter(char letter) { return ((letter >= 'a' ? letter - 'a' : letter - 'A') + 5) % 7; }

// The pitch of the same name in the octave that starts at `lowest`.
int folded(int semitones, int lowest) { return lowest + (semitones + 120 - lowest) % 12; }

int chord_tone(int root, char degree, int lowest) {
  const int interval = semitones_of(root + (degree == 'X' ? 9 : degree - '1')) - semitones_of(root);
  constexpr int flat_ninth = 13;  // sour against the root, so the octave stands in for it
  return folded(semitones_of(root), lowest) + (interval == flat_ninth ? 12 : interval);
}

bool starts_note(std::string_view line, size_t at) {
  return at < line.size() && line[at] != '.' && line[at] != '-';
}

size_t length_of_note(std::string_view line, size_t at) {
  const std::string_view rest = line.substr(at + 1);
  return 1 + static_cast<size_t>(std::ranges::count(rest.substr(0, rest.find_first_not_of("- ")), '-'));
}

}  // namespace

void Sequencer::update(view::Theme theme, float danger) {
  const double now = output_.now();
  const double elapsed = rolling_ ? now - last_update_ : 0;
  last_update_ = now;
  if (theme == view::Theme::Silence) return rewind_bar();
  // A bar waits for its chord. The other instruments join as they are ready.
  if (!bank_.request(clip_of(Instrument::Pad))) return;
  if (!rolling_) {
    rolling_ = true;
    next_step_ = now + 0.05;
    danger_ = danger;
  }
  const double ease = elapsed / (danger > danger_ ? seconds_to_rise : seconds_to_fall);
  danger_ += (danger - danger_) * static_cast<float>(std::min(ease, 1.0));

  // Slow frames look further ahead. After a stall the music goes on from now instead of catching up.
  const double horizon = now + std::clamp(3 * elapsed, 0.3, 1.5);
  next_step_ = std::max(next_step_, now);
  while (next_step_ < horizon) {
    if (theme != theme_ && position() % steps_per_bar == 0) {
      // When this piece comes back, it starts its next phrase.
      position() = (position() + steps_per_phrase - 1) / steps_per_phrase * steps_per_phrase;
      theme_ = theme;
    }
    play_step();
    ++position();
    next_step_ += step_seconds();
  }
}

void Sequencer::rewind_bar() {
  position() -= position() % steps_per_bar;
  rolling_ = false;
}

void Sequencer::play_step() {
  const Score& score = score_of(theme_);
  const size_t step = position() % steps_per_bar;
  const size_t bar = position() / steps_per_bar;
  const int root = step_of_letter(score.chords[bar % bars_per_score]);

  if (step == 0) play_chord(root);
  if (step % 2 == 0) play_melody(bar, step);
  if (starts_note(score.bass, step)) {
    play(Instrument::Bass, {.pitch = chord_tone(root, score.bass[step], 33),
                            .gain = layer(bass_enters),
                            .steps = length_of_note(score.bass, step),
                            .release = 0.025F});
  }
  if (starts_note(score.arpeggio, step)) {
    // Accents every third step cut across the beat, and the notes swing from side to side.
    play(Instrument::Pluck, {.pitch = chord_tone(root, score.arpeggio[step], 55),
                             .gain = layer(arpeggio_enters) * (step % 3 == 0 ? 1 : 0.65F),
                             .pan = 0.45F * std::sin(0.8F * static_cast<float>(position() % 1024))});
  }
  const bool fill = bar % 8 == 7 && !score.snare.empty();
  play_drum(Instrument::Hat, score.hat, step, layer(hat_enters));
  play_drum(Instrument::Kick, score.kick, step, layer(kick_enters));
  play_drum(Instrument::Snare, fill ? "....X.....x.XxxX" : score.snare, step, layer(snare_enters));
}

// Folding each tone into one octave moves the voices as little as possible from chord to chord.
void Sequencer::play_chord(int root) {
  for (const int degree : {0, 2, 4}) {
    play(Instrument::Pad,
         {.pitch = folded(semitones_of(root + degree), 55), .steps = steps_per_bar, .release = 0.25F});
  }
  play(Instrument::Pad,
       {.pitch = folded(semitones_of(root), 43), .gain = 0.8F, .steps = steps_per_bar, .release = 0.25F});
}

// Three verses make the form: the tune on the bell, then only its outline, then the tune with the lead.
void Sequencer::play_melody(size_t bar, size_t step) {
  const std::string_view melody = score_of(theme_).melody;
  const size_t at = bar % bars_per_score * (steps_per_bar / 2 + 1) + step / 2;
  if (!starts_note(melody, at)) return;
  const size_t verse = bar / bars_per_score % 3;
  const int pitch = semitones_of(step_of_letter(melody[at])) + (melody[at] >= 'a' ? 60 : 72);

  if (verse != 1 || step == 0) {
    const float accent = step % 8 == 0 ? 1 : 0.8F;
    play(Instrument::Bell, {.pitch = pitch, .gain = accent, .pan = -0.1F});
    play(Instrument::Bell, {.pitch = pitch, .gain = 0.22F * accent, .pan = 0.7F, .delay = 3});
  }
  if (verse == 1) return;
  const float lead = layer(verse == 2 ? kick_enters : lead_enters);
  play(Instrument::Lead,
       {.pitch = pitch, .gain = lead, .steps = 2 * length_of_note(melody, at), .release = 0.1F});
}

void Sequencer::play_drum(Instrument drum, std::string_view line, size_t step, float gain) {
  if (!starts_note(line, step)) return;
  play(drum, {.gain = gain * (line[step] == 'X' ? 1 : 0.5F), .pan = drum == Instrument::Hat ? 0.3F : 0});
}

void Sequencer::play(Instrument instrument, const Note& note) {
  if (note.gain <= 0 || !bank_.request(clip_of(instrument))) return;
  const float rate = std::exp2(static_cast<float>(note.pitch - root_of(instrument)) / 12);
  output_.start({.clip = clip_of(instrument),
                 .bus = Bus::Music,
                 .placement = {note.gain, note.pan, rate},
                 .when = next_step_ + static_cast<double>(note.delay) * step_seconds(),
                 .hold = static_cast<float>(static_cast<double>(note.steps) * step_seconds()),
                 .release = note.release});
}

float Sequencer::layer(float threshold) const {
  return std::clamp(0.5F + (danger_ - threshold) / 0.14F, 0.0F, 1.0F);
}

double Sequencer::step_seconds() const { return 15.0 / score_of(theme_).beats_per_minute; }

}  // namespace shardwake::audio
