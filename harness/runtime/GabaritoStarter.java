import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A warm starter for Java: {@code GabaritoStarter CLASSES MAIN ARGUMENT...} runs MAIN once for each case, with
 * its classes as new, and new streams. System.exit ends only the case. After any other exit, the next case
 * gets a new JVM.
 */
public final class GabaritoStarter {
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();

  private static final Thread MAIN_THREAD = Thread.currentThread();
  private static int threadsAtRest;
  private static FreshLoader loader;
  private static PrintStream out;
  private static PrintStream err;
  /** Set once the case has called System.exit. What it prints while its stack unwinds is dropped. */
  private static Integer exitStatus;

  private GabaritoStarter() {}

  /** What a case calls in place of System.exit. */
  public static void exit(int status) {
    out.flush();
    err.flush();
    if (Thread.currentThread() != MAIN_THREAD || Thread.activeCount() != threadsAtRest) {
      System.exit(status);
    }
    if (exitStatus == null) {
      exitStatus = status & 255;
    }
    throw new Error();
  }

  /** Adds this class to a class file's constants, and makes it the owner of System.exit. */
  private static byte[] redirectExit(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(8);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int end = 10;
    for (int index = 1; index < count; index++) {
      int tag = file[end];
      starts[index] = end + 1;
      if (tag == 1) {
        texts[index] = new String(file, end + 3, bytes.getChar(end + 1), StandardCharsets.ISO_8859_1);
      }
      // By tag, the size of a constant without its text.
      end += "-3-5599335555--435533".charAt(tag) - '0' + (tag == 1 ? texts[index].length() : 0);
      index += tag == 5 || tag == 6 ? 1 : 0;
    }
    for (int start : starts) {
      if (start > 0 && file[start - 1] == 10
          && "java/lang/System".equals(texts[bytes.getChar(starts[bytes.getChar(start)])])
          && "exit".equals(texts[bytes.getChar(starts[bytes.getChar(start + 2)])])) {
        bytes.putChar(start, (char) (count + 1));
      }
    }
    byte[] name = GabaritoStarter.class.getName().getBytes(StandardCharsets.ISO_8859_1);
    return ByteBuffer.allocate(file.length + name.length + 6).put(file, 0, end).putChar(8, (char) (count + 2))
        .put((byte) 1).putChar((char) name.length).put(name).put((byte) 7).putChar((char) count)
        .put(file, end, file.length - end).array();
  }

  private static final class FreshLoader extends ClassLoader {
    private final Path folder;
    private final List<Class<?>> defined = new ArrayList<>();
    private boolean hasInitialisers;

    FreshLoader(Path folder) {
      super(ClassLoader.getSystemClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(GabaritoStarter.class.getName())) {
        return GabaritoStarter.class;
      }
      byte[] bytes = CLASS_FILES.get(name);
      try {
        if (bytes == null) {
          bytes = redirectExit(Files.readAllBytes(folder.resolve(name.replace('.', '/').concat(".class"))));
          CLASS_FILES.put(name, bytes);
        }
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
      hasInitialisers |= new String(bytes, StandardCharsets.ISO_8859_1).contains("<clinit>");
      defined.add(defineClass(name, bytes, 0, bytes.length));
      return defined.get(defined.size() - 1);
    }

    /**
     * Makes its classes as new, if they run no code when they are loaded: their static fields are then all that
     * they remember. So their compiled code serves the next case too.
     */
    boolean reset() throws IllegalAccessException {
      // Asking for fields may load more classes.
      for (int index = 0; index < defined.size(); index++) {
        for (Field field : defined.get(index).getDeclaredFields()) {
          int modifiers = field.getModifiers();
          if (!hasInitialisers && Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers)) {
            field.setAccessible(true);
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
          }
        }
      }
      return !hasInitialisers;
    }
  }

  private static final FileInputStream STDIN = new FileInputStream(FileDescriptor.in);
  private static final FileOutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);

  /** Closing one of these streams closes it for the case alone, as closing System.in would. */
  private static InputStream input() {
    return new BufferedInputStream(STDIN) {
      @Override
      public void close() {
        in = null;
        buf = null;
      }
    };
  }

  private static PrintStream output(OutputStream stream) throws IOException {
    OutputStream buffered = new BufferedOutputStream(stream, 256) {
      @Override
      public synchronized void write(int value) throws IOException {
        if (exitStatus == null) {
          super.write(value);
        }
      }

      @Override
      public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        if (exitStatus == null) {
          super.write(bytes, offset, length);
        }
      }

      @Override
      public void close() throws IOException {
        flush();
      }
    };
    return new PrintStream(buffered, true, "UTF-8");
  }

  private static int runCase(String[] arguments) throws IOException, ReflectiveOperationException {
    exitStatus = null;
    out = output(STDOUT);
    err = output(STDERR);
    System.setIn(input());
    System.setOut(out);
    System.setErr(err);
    if (loader == null || loader.hasInitialisers || !loader.reset()) {
      loader = new FreshLoader(Paths.get(arguments[0]));
    }
    Thread.currentThread().setContextClassLoader(loader);
    Method main = Class.forName(arguments[1], false, loader).getMethod("main", String[].class);
    main.setAccessible(true);
    String listed = System.getenv("GABARITO_ARGUMENTS");
    String[] words = listed == null ? Arrays.copyOfRange(arguments, 2, arguments.length)
        : Files.readAllLines(Paths.get(listed)).toArray(new String[0]);
    int status = 0;
    try {
      main.invoke(null, (Object) words);
    } catch (InvocationTargetException | Error error) {
      if (exitStatus != null) {
        return exitStatus;
      }
      err.print("Exception in thread \"main\" ");
      (error.getCause() != null ? error.getCause() : error).printStackTrace(err);
      status = 1;
    }
    out.flush();
    err.flush();
    return exitStatus != null ? exitStatus : status;
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    Properties properties = (Properties) System.getProperties().clone();
    threadsAtRest = Thread.activeCount();
    InputStream requests = new FileInputStream("/proc/self/fd/3");
    OutputStream reports = new FileOutputStream("/proc/self/fd/4");
    while (requests.read() >= 0) {
      int status = runCase(arguments);
      if (Thread.activeCount() != threadsAtRest) {
        // The JVM now ends as a new one would: when the program's own threads have.
        if (status != 0) {
          System.exit(status);
        }
        return;
      }
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
      System.setProperties((Properties) properties.clone());
      Thread.setDefaultUncaughtExceptionHandler(null);
      Thread.interrupted();
      reports.write(((status << 8) + " 0 0 0\n").getBytes("US-ASCII"));
    }
  }
}
