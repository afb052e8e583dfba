// Breakout, a whole game on the engine. docs/tutorial.md builds it step by step.
#include <cstdio>
#include <glm/glm.hpp>
#include <string>

#include "engine/engine.hpp"

using namespace shardwake::audio;
using namespace shardwake::ecs;
using namespace shardwake::engine;
using glm::vec2;
using glm::vec3;

constexpr vec2 field{120, 90};

struct Body {
  vec2 position;
  vec2 size;
  vec3 colour;
  vec2 velocity{0};
};
ECS_REFLECT(Body, position, size, colour, velocity);

struct Paddle {};

void spawn_paddle(Commands& commands) {
  commands.spawn(Paddle{}, Body{.position = {0, -38}, .size = {18, 2.4F}, .colour = {0.2F, 0.9F, 1.5F}});
}

void draw_walls(ResMut<Canvas> canvas) {
  for (const float x : {-field.x / 2, field.x / 2}) canvas->box({x, 0}, {1, field.y}, {0.1F, 0.2F, 0.4F});
  canvas->box({0, field.y / 2}, {field.x, 1}, {0.1F, 0.2F, 0.4F});
}

void draw_bodies(Query<const Body&> bodies, ResMut<Canvas> canvas) {
  for (auto [body] : bodies)
    canvas->box(body.position + body.velocity * canvas->lag(), body.size, body.colour, 1);
}

enum class Set : uint8_t { Update, Draw };

void court_plugin(App& app) {
  app.add_sets<Set::Update>(Schedule::Tick);
  app.add_sets<Set::Draw>(Schedule::Frame);
  app.add_systems<spawn_paddle>(Schedule::Startup);
  app.add_systems<draw_walls, draw_bodies>(Set::Draw);
}

void steer(Query<Body&, With<Paddle>> paddles, Res<Input> input) {
  auto [paddle] = paddles.single();
  paddle.velocity.x = 0;
  if (input->held("ArrowLeft")) paddle.velocity.x -= 110;
  if (input->held("ArrowRight")) paddle.velocity.x += 110;
  if (const auto pointer = input->pointer()) paddle.position.x = pointer->x;

  const float limit = (field.x - paddle.size.x) / 2;
  paddle.position.x = glm::clamp(paddle.position.x, -limit, limit);
  if (glm::abs(paddle.position.x + paddle.velocity.x * tick_seconds) > limit) paddle.velocity.x = 0;
}

void move_bodies(Query<Body&> bodies) {
  for (auto [body] : bodies) body.position += body.velocity * tick_seconds;
}

void motion_plugin(App& app) { app.add_systems<steer, move_bodies>(Set::Update); }

enum class Phase : uint8_t { Serving, Playing, Over };

struct Ball {
  float speed = 55;
};
ECS_REFLECT(Ball, speed);

constexpr Patch knock{.loudness = -20, .tones = {triangle(440, 220, 0.05).decay(0.15)}};

bool overlap(const Body& a, const Body& b) {
  return glm::all(glm::lessThan(glm::abs(a.position - b.position), (a.size + b.size) / 2.0F));
}

bool served(const Input& input) { return input.pressed("Space") || input.pressed("Pointer"); }

void new_ball(Query<With<Ball>> old, Commands& commands) {
  commands.despawn_all(old);
  commands.spawn(Ball{}, Body{.position = {0, -35}, .size = {2, 2}, .colour = {3, 3, 3}});
}

using Balls = Query<Ball&, Body&>;
using Paddles = Query<const Body&, With<Paddle>, Without<Ball>>;

void hold_ball(Balls balls, Paddles paddles, Res<Input> input, ResMut<State<Phase>> phase) {
  auto [ball, body] = balls.single();
  const auto [paddle] = paddles.single();
  body.position.x = paddle.position.x;
  body.velocity = paddle.velocity;
  if (!served(*input)) return;
  body.velocity = glm::normalize(vec2(0.3F, 1)) * ball.speed;
  phase->set(Phase::Playing);
}

void bounce(Balls balls, Paddles paddles, ResMut<Speaker> speaker) {
  auto [ball, body] = balls.single();
  const auto [paddle] = paddles.single();
  const vec2 wall = (field - body.size) / 2.0F;
  vec2 way = body.velocity;
  if (glm::abs(body.position.x) > wall.x && way.x * body.position.x > 0) way.x = -way.x;
  if (body.position.y > wall.y && way.y > 0) way.y = -way.y;
  // The further from the paddle's middle, the flatter the ball leaves it.
  if (overlap(body, paddle) && way.y < 0)
    way = {3 * (body.position.x - paddle.position.x) / paddle.size.x, 1};
  if (way != body.velocity) speaker->play(knock, {.pan = body.position.x / field.x});
  body.velocity = glm::normalize(way) * ball.speed;
}

void miss(Balls balls, ResMut<State<Phase>> phase) {
  const auto [ball, body] = balls.single();
  if (body.position.y < -field.y / 2) phase->set(Phase::Serving);
}

void ball_plugin(App& app) {
  app.add_state(Phase::Serving);
  app.add_systems<new_ball>(on_enter(Phase::Serving));
  app.add_systems<hold_ball>(Set::Update).run_if<in_state<Phase::Serving>>();
  app.add_systems<bounce, miss>(Set::Update).run_if<in_state<Phase::Playing>>();
}

struct Brick {
  int row;
};
ECS_REFLECT(Brick, row);

struct Broken {
  Body brick;
  int row;
};

void build_wall(Query<With<Brick>> old, Commands& commands) {
  constexpr vec3 colours[] = {
      {0.1F, 0.5F, 1}, {0.1F, 0.8F, 0.4F}, {1, 0.7F, 0.1F}, {1, 0.25F, 0.05F}, {1, 0.1F, 0.3F}};
  commands.despawn_all(old);
  for (int row = 0; row < 5; ++row)
    for (int column = 0; column < 10; ++column)
      commands.spawn(Brick{row},
                     Body{vec2(column, row) * vec2(11.4F, 5) + vec2(-51.3F, 8), {10.4F, 4}, colours[row]});
}

void break_bricks(Balls balls, Query<Entity, const Brick&, const Body&, Without<Ball>> bricks,
                  EventWriter<Broken> broken, Commands& commands) {
  auto [ball, body] = balls.single();
  for (auto [entity, brick, target] : bricks) {
    if (!overlap(body, target)) continue;
    // It turns back along the axis on which it has gone in least.
    const vec2 offset = body.position - target.position;
    const vec2 depth = (body.size + target.size) / 2.0F - glm::abs(offset);
    const int axis = depth.x < depth.y ? 0 : 1;
    body.velocity[axis] = std::copysign(body.velocity[axis], offset[axis]);
    ball.speed += 0.8F;
    broken.send({target, brick.row});
    commands.despawn(entity);
    return;
  }
}

struct Spark {};

constexpr Patch chime{.loudness = -18, .reverb = 20, .tones = {sine(660).fm(2, 1.2, 0.1).decay(0.3)}};

void shatter(EventReader<Broken> broken, ResMut<Speaker> speaker, Commands& commands) {
  for (const auto& [brick, row] : broken) {
    speaker->play(chime, {.rate = 1 + 0.125F * static_cast<float>(row)});
    for (const float angle : {0.3F, 1.1F, 1.9F, 2.8F, 3.6F, 4.4F, 5.2F, 5.9F})
      commands.spawn(Spark{}, Body{brick.position,
                                   {1.6F, 1.6F},
                                   brick.colour * 3.0F,
                                   vec2(glm::cos(angle), glm::sin(angle)) * 28.0F});
  }
}

void fade_sparks(Query<Entity, Body&, With<Spark>> sparks, Commands& commands) {
  for (auto [spark, body] : sparks) {
    body.size *= 0.9F;
    if (body.size.x < 0.1F) commands.despawn(spark);
  }
}

void bricks_plugin(App& app) {
  app.add_systems<build_wall>(Schedule::Startup);
  app.add_systems<break_bricks, shatter, fade_sparks>(Set::Update);
}

struct Score {
  int points = 0;
  int balls = 3;
};
ECS_REFLECT(Score, points, balls);

void keep_score(EventReader<Broken> broken, Query<With<Brick>> bricks, ResMut<Score> score,
                ResMut<State<Phase>> phase) {
  for (const Broken& one : broken) score->points += 10 * (one.row + 1);
  if (phase->next == Phase::Serving) --score->balls;
  if (bricks.empty() || score->balls == 0) phase->set(Phase::Over);
}

void stop_ball(Balls balls) { std::get<Body&>(balls.single()).velocity = vec2(0); }

void play_again(Res<Input> input, ResMut<Score> score, ResMut<State<Phase>> phase) {
  if (!served(*input)) return;
  *score = {};
  phase->set(Phase::Serving);
}

void draw_score(Res<Score> score, Res<State<Phase>> phase, ResMut<Canvas> canvas) {
  canvas->text({0, 38}, std::to_string(score->points), 4);
  for (int ball = 0; ball < score->balls; ++ball) canvas->box(vec2(-54 + 4 * ball, 38), {2, 2}, vec3(1), 1);
  if (phase->current == Phase::Over) canvas->text({0, -8}, score->balls > 0 ? "YOU WIN" : "GAME OVER", 7);
  if (phase->current != Phase::Playing) canvas->text({0, -19}, "Press Space, click or tap", 2.6F, vec3(0.6F));
}

void print_score(Res<Score> score) { std::printf("Score: %d\n", score->points); }

void score_plugin(App& app) {
  app.insert_resource(Score{});
  app.add_systems<keep_score>(Set::Update).run_if<in_state<Phase::Playing>>();
  app.add_systems<stop_ball>(on_enter(Phase::Over));
  app.add_systems<play_again>(Set::Update).run_if<in_state<Phase::Over>>();
  app.add_systems<build_wall>(on_exit(Phase::Over));
  app.add_systems<draw_score>(Set::Draw);
  app.add_systems<print_score>(Schedule::Shutdown);
}

int main() {
  return run({.title = "Breakout", .field = field},
             {court_plugin, motion_plugin, ball_plugin, bricks_plugin, score_plugin});
}
