set(folders common checkers diagonal6 chess)
gabarito_layer(properties FOLDERS ${folders} USES gabarito_engine)
gabarito_tests(properties FOLDERS ${folders} USES gabarito_properties gabarito_reference)
