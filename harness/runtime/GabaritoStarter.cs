using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;

// A warm starter for C#: `starter.exe PROGRAM` runs PROGRAM once for each case, with its classes as new, and new
// streams. After Environment.Exit, the next case gets a new runtime.
static class GabaritoStarter {
  const int Requests = 3;
  const int Reports = 4;
  // An assembly is never unloaded, so the runtime is replaced after so many.
  const int MostLoads = 250;
  const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

  [DllImport("libc")] static extern IntPtr read(int file, byte[] bytes, IntPtr count);
  [DllImport("libc")] static extern IntPtr write(int file, byte[] bytes, IntPtr count);

  // All that its classes remember, so that their compiled code can serve the next case too. Null if they run
  // code when they are loaded, or have fields for each type argument.
  static List<FieldInfo> FieldsToClear(Assembly program) {
    var fields = new List<FieldInfo>();
    foreach (Type type in program.GetTypes()) {
      FieldInfo[] own = type.GetFields(Statics).Where(field => !field.IsLiteral && !field.IsInitOnly).ToArray();
      if (type.TypeInitializer != null || (type.ContainsGenericParameters && own.Length > 0)) return null;
      fields.AddRange(own);
    }
    return fields;
  }

  static int RunCase(MethodInfo main, Encoding encoding) {
    if (!Console.InputEncoding.Equals(encoding)) Console.InputEncoding = encoding;
    if (!Console.OutputEncoding.Equals(encoding)) Console.OutputEncoding = encoding;
    var errors = new StreamWriter(Console.OpenStandardError(), encoding) { AutoFlush = true };
    Console.SetIn(new StreamReader(Console.OpenStandardInput(), encoding));
    Console.SetOut(new StreamWriter(Console.OpenStandardOutput(), encoding) { AutoFlush = true });
    Console.SetError(errors);
    Environment.ExitCode = 0;
    try {
      object[] arguments = main.GetParameters().Length == 0 ? null : new object[] { new string[0] };
      return (main.Invoke(null, arguments) as int? ?? Environment.ExitCode) & 255;
    } catch (Exception error) {
      errors.WriteLine("\nUnhandled Exception:\n" + (error.InnerException ?? error));
      return 1;
    }
  }

  static void Main(string[] arguments) {
    byte[] image = File.ReadAllBytes(arguments[0]);
    Encoding encoding = Console.OutputEncoding;
    CultureInfo culture = CultureInfo.CurrentCulture;
    Assembly program = null;
    List<FieldInfo> fields = null;
    for (int loads = 0; (long)read(Requests, new byte[1], (IntPtr)1) == 1;) {
      if (fields == null) {
        program = Assembly.Load(image);
        if (loads++ == 0) fields = FieldsToClear(program);
      } else {
        fields.ForEach(field => field.SetValue(null, null));
      }
      int status = RunCase(program.EntryPoint, encoding);
      CultureInfo.DefaultThreadCurrentCulture = CultureInfo.DefaultThreadCurrentUICulture = null;
      CultureInfo.CurrentCulture = CultureInfo.CurrentUICulture = culture;
      byte[] report = Encoding.ASCII.GetBytes((status << 8) + (loads < MostLoads ? " 0 0 0\n" : " 0 0 1\n"));
      write(Reports, report, (IntPtr)report.Length);
    }
  }
}
