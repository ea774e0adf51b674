set(folders text checkers diagonal6 chess)
gabarito_layer(engine FOLDERS ${folders} USES fmt::fmt tl::expected)
gabarito_tests(engine FOLDERS ${folders} USES gabarito_engine)
