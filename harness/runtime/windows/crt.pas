{ Stands in for the console unit, whose real version takes over stdin and stdout. Enter is always pressed. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;

procedure ClrScr;
procedure ClrEol;
procedure NormVideo;
procedure GotoXY(x, y: Integer);
procedure TextColor(colour: Byte);
procedure TextBackground(colour: Byte);
procedure Delay(milliseconds: Word);
function ReadKey: Char;
function KeyPressed: Boolean;

implementation

procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure NormVideo; begin end;
procedure GotoXY(x, y: Integer); begin WriteLn end;
procedure TextColor(colour: Byte); begin end;
procedure TextBackground(colour: Byte); begin end;
procedure Delay(milliseconds: Word); begin end;
function ReadKey: Char; begin ReadKey := #13 end;
function KeyPressed: Boolean; begin KeyPressed := True end;

end.
