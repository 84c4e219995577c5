#pragma once

#include "game/load/field.hpp"
#include "game/model/content.hpp"

namespace lantern::game {

Item load_item(const Field& entry);
HeroClass load_class(const Field& entry, const Content& content);
EnemyKind load_enemy(const Field& entry);

}  // namespace lantern::game
