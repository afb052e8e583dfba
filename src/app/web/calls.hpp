// Everything that the page can ask of the engine, as CALL(result, name, parameters...). From this one list
// come the functions' prototypes, their exports and their TypeScript types, so it has no include guard.

// Start-up is make_assets for as long as it returns true, then open and make_graphics, each in a task of its
// own.
CALL(bool, make_assets);
CALL(bool, open, uint32_t demo_seed);
CALL(void, close);
CALL(void, make_graphics);
CALL(void, lose_graphics);
/// Out of sight, the game does not run at all.
CALL(void, set_visible, bool visible);
CALL(void, resize, int width, int height, float pixel_ratio, bool visible);

CALL(Report, report);
/// Apart from the report, as it reads every body in the world.
CALL(std::string, hash);
/// What has happened since the last call, in order. Of events of one kind only the last is kept.
CALL(std::vector<Event>, take_events);

/// Returns why the run cannot start, or nothing.
CALL(std::string, start, const RunOptions& options);
CALL(void, pause);
CALL(void, resume);
CALL(void, quit);
CALL(void, still_demo, bool still);
CALL(void, seek, uint32_t tick);
CALL(void, set_speed, double speed);
CALL(void, take_over);
CALL(void, race_ghost);
CALL(std::optional<Bytes>, export_replay);

/// `check` works for about a millisecond, and returns 1 only at the verdict: an error, or none.
CALL(void, begin_check, const Bytes& bytes, const Bytes& ghost);
CALL(float, check);
CALL(std::string, check_error);
CALL(void, drop_checked);
CALL(void, watch_checked);
CALL(void, continue_checked);

CALL(void, configure, const Settings& settings, bool muted);
CALL(void, set_safe_area, const view::Insets& css_pixels, float pixel_ratio);
/// One for each player.
CALL(void, set_prompts, const std::vector<view::Prompts>& prompts);
CALL(void, set_touch, const platform::Touch& touch);
/// Of all the games on a page, only the one in use answers the gamepads and plays the title music.
CALL(void, set_pads, const std::vector<platform::Pad>& pads, bool in_use);
CALL(bool, pad_serves, size_t pad, int player);
CALL(void, release_controls);
CALL(void, unlock_sound);
CALL(void, play_sound, audio::UiSound sound);

CALL(void, inspector_open, bool open);
/// As JSON, since only reflection knows its shape. The last three are for rows.
CALL(std::string, inspector_list, Topic topic, uint32_t table, uint32_t first, uint32_t count);
CALL(void, inspector_run, bool running);
CALL(void, inspector_step, bool forwards);
CALL(void, inspector_switch, size_t system, bool enabled);
/// Returns why the edit was refused, or nothing.
CALL(std::string, inspector_edit, ecs::Entity entity, const std::string& path, double number);
CALL(void, inspector_select, ecs::Entity entity);
/// The point is in shares of the canvas's width and height.
CALL(void, inspector_pick, float x, float y);
CALL(void, inspector_show_colliders, bool show);
