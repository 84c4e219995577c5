lantern_layer(lantern_intents)
target_link_libraries(lantern_intents PUBLIC lantern_game PRIVATE Boost::locale ICU::i18n ICU::uc)
# Boost.Locale brings definitions that the shared precompiled header was made without.
set_target_properties(lantern_intents PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
