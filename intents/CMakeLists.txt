lantern_layer(lantern_intents)
target_link_libraries(lantern_intents PUBLIC lantern_game PRIVATE Boost::locale ICU::i18n ICU::uc)
