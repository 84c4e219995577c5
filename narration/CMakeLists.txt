lantern_layer(lantern_narration)
target_link_libraries(lantern_narration PUBLIC lantern_game PRIVATE ICU::i18n ICU::uc pugixml::pugixml)
