// In the modes where bodies have mass, those in contact bounce and are moved apart.
#include "game/mechanics/impact.hpp"
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

void bounce_bodies(EventReader<Contact> contacts, Query<Pose&, Velocity&, const Body&> bodies,
                   Query<With<Phased>> phased, Res<Field> field, Res<Viewport> viewport, Res<Tuning> tuning,
                   EventWriter<Bounced> bounces) {
  const bool any_phased = !phased.empty();
  for (const Contact& contact : contacts) {
    if (any_phased && (phased.contains(contact.a) || phased.contains(contact.b))) continue;
    const auto a = bodies.get(contact.a);
    const auto b = bodies.get(contact.b);
    if (!a || !b) continue;
    auto [a_pose, a_velocity, a_body] = *a;
    auto [b_pose, b_velocity, b_body] = *b;
    const float total_lightness = lightness(a_body) + lightness(b_body);
    if (total_lightness == 0) continue;

    // The lighter one gives way.
    const Vec2 push =
        contact.normal * (std::min(contact.depth + 0.01F, tuning->surface.deepest_step) / total_lightness);
    a_pose.position = field->wrap(a_pose.position - push * lightness(a_body));
    b_pose.position = field->wrap(b_pose.position + push * lightness(b_body));

    const float speed = bounce(a_body, a_velocity, b_body, b_velocity, contact.normal, tuning->surface);
    if (speed > 1 && viewport->shows(contact.position, *field)) bounces.send({contact.position, speed});
  }
}

}  // namespace

void bounce_plugin(App& app) { app.add_systems<bounce_bodies>(Stage::Reactions); }

}  // namespace shardwake::game
