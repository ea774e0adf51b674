import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A warm starter for Java: {@code GabaritoStarter CLASSES MAIN ARGUMENT...} runs MAIN once for each case, with
 * its classes loaded afresh and new streams. A program that exits ends the JVM, and the next case gets a new one.
 */
public final class GabaritoStarter {
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();

  private GabaritoStarter() {}

  private static final class FreshLoader extends ClassLoader {
    private final Path folder;

    FreshLoader(Path folder) {
      super(ClassLoader.getSystemClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = CLASS_FILES.get(name);
      try {
        if (bytes == null) {
          bytes = Files.readAllBytes(folder.resolve(name.replace('.', '/').concat(".class")));
          CLASS_FILES.put(name, bytes);
        }
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
      return defineClass(name, bytes, 0, bytes.length);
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
      public void close() throws IOException {
        flush();
      }
    };
    return new PrintStream(buffered, true, "UTF-8");
  }

  private static int runCase(String[] arguments) throws IOException, ReflectiveOperationException {
    PrintStream out = output(STDOUT);
    PrintStream err = output(STDERR);
    System.setIn(input());
    System.setOut(out);
    System.setErr(err);
    FreshLoader loader = new FreshLoader(Paths.get(arguments[0]));
    Thread.currentThread().setContextClassLoader(loader);
    Method main = Class.forName(arguments[1], false, loader).getMethod("main", String[].class);
    main.setAccessible(true);
    int status = 0;
    try {
      main.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
    } catch (InvocationTargetException | ExceptionInInitializerError error) {
      err.print("Exception in thread \"main\" ");
      error.getCause().printStackTrace(err);
      status = 1;
    }
    out.flush();
    err.flush();
    return status;
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    Properties properties = (Properties) System.getProperties().clone();
    int threads = Thread.activeCount();
    InputStream requests = new FileInputStream("/proc/self/fd/3");
    OutputStream reports = new FileOutputStream("/proc/self/fd/4");
    while (requests.read() >= 0) {
      int status = runCase(arguments);
      if (Thread.activeCount() != threads) {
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
      reports.write((status == 0 ? "0 0 0 0\n" : "256 0 0 0\n").getBytes("US-ASCII"));
    }
  }
}
