Program ContaPecas;
Var
  q: Array[0..6] Of Integer;
  l, c, n: Integer;
Begin
  FillChar(q, SizeOf(q), 0);
  For l := 1 To 8 Do
    For c := 1 To 8 Do
    Begin
      Write('Casa [', l, ',', c, ']: ');
      ReadLn(n);
      Inc(q[n]);
    End;
  WriteLn;
  WriteLn('Peoes: ', q[1]);
  WriteLn('Bispos: ', q[2]);
  WriteLn('Cavalos: ', q[3]);
  WriteLn('Torres: ', q[4]);
  WriteLn('Reis: ', q[5]);
  WriteLn('Rainhas: ', q[6]);
End.
