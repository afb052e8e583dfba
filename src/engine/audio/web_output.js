// The Web Audio side of web_output.cpp, linked as an Emscripten library so that each module instance has its
// own state. The browser mixes on its audio thread:
//
//   buffer -> gain -> panner -> music or effects bus -> compressor -> soft clip -> speakers
addToLibrary({
  $speakers: "new Map()",

  $buildSpeaker: (context, smoothing) => {
    const compressor = new DynamicsCompressorNode(context, {
      threshold: -4,
      knee: 0,
      ratio: 20,
      attack: 0.002,
      release: 0.15,
    });
    // Takes off the 2.3 dB of make-up gain that the compressor adds, and halves the signal so that the curve
    // below covers twice full scale.
    const trim = new GainNode(context, { gain: 0.77 / 2 });
    // Straight up to 0.7, then rounds off whatever got past the compressor's attack.
    const curve = Float32Array.from({ length: 513 }, (_, index) => {
      const sample = (index - 256) / 128;
      const excess = Math.abs(sample) - 0.7;
      return excess <= 0 ? sample : Math.sign(sample) * (0.7 + 0.25 * Math.tanh(excess / 0.25));
    });
    compressor.connect(trim).connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    const buses = [new GainNode(context), new GainNode(context)];
    for (const bus of buses) bus.connect(compressor);
    return {
      context,
      smoothing,
      buses,
      clips: [],
      voices: new Map(),
      lastVoice: 0,
      standby: false,
      awake: true,
      unanswered: null,
      interrupted: false,
      held: null,
    };
  },

  // Tells the page whether the browser is holding back a sound that the game wants to make.
  $reportSpeaker: (held) => Module.canvas?.dispatchEvent(new CustomEvent("soundheld", { detail: held })),

  $switchSpeaker__deps: ["$settleSpeaker"],
  $switchSpeaker: (speaker, awake) => {
    speaker.awake = awake;
    const request = awake ? speaker.context.resume() : speaker.context.suspend();
    speaker.unanswered = request;
    const answered = () => {
      if (speaker.unanswered === request) speaker.unanswered = null;
      settleSpeaker(speaker);
    };
    request.then(answered, answered);
  },

  // The context sleeps on standby, once the last voice has faded. Each switch waits for the one before: when a
  // suspend overtakes a resume, Chromium reports "running" with its clock stopped, and never sounds again.
  // While iOS has interrupted the context, as for a call, it may answer nothing, and it is asleep already.
  $settleSpeaker__deps: ["$switchSpeaker", "$reportSpeaker"],
  $settleSpeaker: (speaker) => {
    const { state } = speaker.context;
    if (state === "closed") return;
    const awake = !speaker.standby || speaker.voices.size > 0;
    const interrupted = state === "interrupted";
    if (interrupted || speaker.interrupted) speaker.unanswered = null;
    // The system chooses the state that an interruption ends in.
    if (speaker.interrupted && !interrupted) speaker.awake = state === "running";
    speaker.interrupted = interrupted;

    if (interrupted && !awake) speaker.awake = false;
    if (!speaker.unanswered && awake !== speaker.awake) switchSpeaker(speaker, awake);
    const held = !speaker.standby && state !== "running";
    if (held !== speaker.held) reportSpeaker(held);
    speaker.held = held;
  },

  $forgetVoice__deps: ["$settleSpeaker"],
  $forgetVoice: (speaker, id) => {
    const voice = speaker.voices.get(id);
    voice.source.onended = null;
    voice.panner.disconnect();
    speaker.voices.delete(id);
    settleSpeaker(speaker);
  },

  $stopVoice__deps: ["$forgetVoice"],
  $stopVoice: (speaker, id) => {
    const voice = speaker.voices.get(id);
    if (!voice) return;
    const now = speaker.context.currentTime;
    if (voice.when > now || speaker.context.state !== "running") {
      voice.source.stop();
      forgetVoice(speaker, id);
    } else {
      voice.volume.gain.setTargetAtTime(0, now, speaker.smoothing);
      voice.source.stop(now + 6 * speaker.smoothing);
    }
  },

  speaker_open__deps: ["$speakers", "$buildSpeaker", "$switchSpeaker", "$settleSpeaker", "$reportSpeaker"],
  speaker_open: (handle, smoothing) => {
    const speaker = speakers.get(handle);
    if (speaker) {
      // A resume that the browser holds back is only answered by another, made during a gesture.
      if (speaker.awake && speaker.context.state !== "running") switchSpeaker(speaker, true);
      return true;
    }
    // Not every key or pad counts as a gesture, and asking without one logs an autoplay warning.
    const held = globalThis.navigator?.userActivation?.hasBeenActive === false;
    reportSpeaker(held);
    if (held) return false;
    let context;
    try {
      context = new AudioContext();
      speakers.set(handle, buildSpeaker(context, smoothing));
      context.onstatechange = () => settleSpeaker(speakers.get(handle));
      return true;
    } catch {
      // Web Audio is missing or denied, which costs only the sound.
      context?.close().catch(() => {});
      return false;
    }
  },

  speaker_close__deps: ["$speakers"],
  speaker_close: (handle) => {
    const speaker = speakers.get(handle);
    if (!speaker) return;
    speakers.delete(handle);
    speaker.context.onstatechange = null;
    for (const voice of speaker.voices.values()) voice.source.onended = null;
    speaker.context.close().catch(() => {});
  },

  speaker_running: (handle) => speakers.get(handle).context.state === "running",
  speaker_now: (handle) => speakers.get(handle).context.currentTime,

  speaker_set_standby__deps: ["$settleSpeaker"],
  speaker_set_standby: (handle, standby) => {
    const speaker = speakers.get(handle);
    speaker.standby = Boolean(standby);
    settleSpeaker(speaker);
  },

  speaker_set_gains: (handle, music, effects) => {
    const { context, buses, smoothing, voices } = speakers.get(handle);
    [music, effects].forEach((gain, bus) => {
      // With nothing sounding there is no click to avoid, and easing would let the next sound start too loud.
      if (voices.size === 0) buses[bus].gain.setValueAtTime(gain, context.currentTime);
      else buses[bus].gain.setTargetAtTime(gain, context.currentTime, smoothing);
    });
  },

  speaker_load: (handle, clip, left, right, length, rate) => {
    const speaker = speakers.get(handle);
    const channels = right ? [left, right] : [left];
    const buffer = speaker.context.createBuffer(channels.length, length, rate);
    channels.forEach((address, channel) => {
      buffer.copyToChannel(HEAPF32.subarray(address / 4, address / 4 + length), channel);
    });
    speaker.clips[clip] = buffer;
  },

  speaker_start__deps: ["$forgetVoice", "$settleSpeaker"],
  speaker_start: (handle, clip, bus, gain, pan, rate, when, hold, release, loops) => {
    const speaker = speakers.get(handle);
    const { context } = speaker;
    const buffer = speaker.clips[clip];
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate, loop: Boolean(loops) });
    const volume = new GainNode(context, { gain: loops ? 0 : gain });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(volume).connect(panner).connect(speaker.buses[bus]);
    const starts = Math.max(when, context.currentTime);
    source.start(starts);
    if (loops) volume.gain.setTargetAtTime(gain, starts, speaker.smoothing);
    if (hold > 0) {
      volume.gain.setTargetAtTime(0, starts + hold, release);
      source.stop(starts + hold + 6 * release);
    }
    const id = ++speaker.lastVoice;
    source.onended = () => forgetVoice(speaker, id);
    speaker.voices.set(id, { source, volume, panner, when });
    settleSpeaker(speaker);
    return id;
  },

  speaker_steer: (handle, id, gain, pan, rate) => {
    const { context, voices, smoothing } = speakers.get(handle);
    const voice = voices.get(id);
    voice?.volume.gain.setTargetAtTime(gain, context.currentTime, smoothing);
    voice?.panner.pan.setTargetAtTime(pan, context.currentTime, smoothing);
    voice?.source.playbackRate.setTargetAtTime(rate, context.currentTime, smoothing);
  },

  speaker_stop__deps: ["$stopVoice"],
  speaker_stop: (handle, id) => stopVoice(speakers.get(handle), id),

  speaker_stop_all__deps: ["$stopVoice"],
  speaker_stop_all: (handle) => {
    const speaker = speakers.get(handle);
    for (const id of speaker.voices.keys()) stopVoice(speaker, id);
  },
});
