// Called by a Java program that harness/syntax/weave/trace.hpp has rewritten.
// harness/explain/trace/recorder.hpp describes what it prints.
package gabarito;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.*;

public final class GabaritoTrace {
  private static final int MOST_ROUNDS = 1000, MOST_STEPS = 20000, MOST_ITEMS = 16, MOST_LETTERS = 60, DEEPEST = 3;
  private static final int[] ROUNDS = new int[1 << 18];
  private static final PrintStream USUAL = System.out;
  private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static int steps;
  private static boolean isInGap;

  private GabaritoTrace() {}

  private static String quoted(String text, char quote) {
    StringBuilder written = new StringBuilder().append(quote);
    for (char c : text.substring(0, Math.min(text.length(), MOST_LETTERS)).toCharArray()) {
      written.append(c == '\n' ? "\\n" : c == quote || c == '\\' ? "\\" + c
          : c < ' ' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
    }
    return written.append(text.length() > MOST_LETTERS ? "…" : "").append(quote).toString();
  }

  /** Empty for an object, whose own code would have to run. */
  private static String shown(Object value, int depth) {
    if (value == null) return "null";
    boolean isLibrarys = value.getClass().getName().startsWith("java.");
    if (value instanceof Character) return quoted(value.toString(), '\'');
    if (isLibrarys && value instanceof CharSequence) return quoted(value.toString(), '"');
    if (isLibrarys && (value instanceof Number || value instanceof Boolean)) return value.toString();
    if (isLibrarys && value instanceof Map.Entry<?, ?> it)
      return shown(it.getKey(), depth) + "=" + shown(it.getValue(), depth);
    List<Object> items = new ArrayList<>();
    if (depth < DEEPEST && value.getClass().isArray()) {
      for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS + 1); ++at) items.add(Array.get(value, at));
    } else if (depth < DEEPEST && isLibrarys && (value instanceof Collection || value instanceof Map)) {
      Iterator<?> rest = (value instanceof Map<?, ?> it ? it.entrySet() : (Collection<?>) value).iterator();
      while (rest.hasNext() && items.size() <= MOST_ITEMS) items.add(rest.next());
    } else {
      return depth > 0 ? "…" : "";
    }
    StringJoiner all = new StringJoiner(", ", "[", "]");
    for (int at = 0; at < items.size(); ++at) all.add(at == MOST_ITEMS ? "…" : shown(items.get(at), depth + 1));
    return all.toString();
  }

  private static void send(String event) {
    USUAL.flush();
    try {
      OUT.write(("\035\034" + event + "\034").getBytes(StandardCharsets.UTF_8));
    } catch (IOException closed) {
      // The program has closed its output, and can print no more.
    }
  }

  /** Every caller is as many calls away from the program, so the stack's depth tells its frames apart. */
  private static synchronized void tell(int step, int tap, Object value) {
    boolean wasInGap = isInGap;
    isInGap = ROUNDS[step] > MOST_ROUNDS;
    if (!isInGap) {
      send(step + " " + tap + " " + StackWalker.getInstance().walk(frames -> frames.count()) + " " + shown(value, 0));
    } else if (!wasInGap) {
      send("gap");
    }
  }

  public static boolean step(int step) {
    ROUNDS[step] = steps < MOST_STEPS ? Math.min(ROUNDS[step], MOST_ROUNDS) + 1 : MOST_ROUNDS + 1;
    steps += ROUNDS[step] <= MOST_ROUNDS ? 1 : 0;
    tell(step, step, OUT);
    return true;
  }

  public static boolean outcome(int step, int tap, boolean holds) { tell(step, tap, holds ? 1 : 0); return holds; }
  public static boolean note(int step, int tap, Object value) { tell(step, tap, value); return true; }

  public static <T> T value(int step, int tap, T value) { tell(step, tap, value); return value; }
  public static boolean value(int step, int tap, boolean value) { tell(step, tap, value); return value; }
  public static char value(int step, int tap, char value) { tell(step, tap, value); return value; }
  public static byte value(int step, int tap, byte value) { tell(step, tap, value); return value; }
  public static short value(int step, int tap, short value) { tell(step, tap, value); return value; }
  public static int value(int step, int tap, int value) { tell(step, tap, value); return value; }
  public static long value(int step, int tap, long value) { tell(step, tap, value); return value; }
  public static float value(int step, int tap, float value) { tell(step, tap, value); return value; }
  public static double value(int step, int tap, double value) { tell(step, tap, value); return value; }

  /** What the writer still holds when the program ends is printed after an event with its tap. */
  public static <T extends Flushable> T buffer(int tap, T writer) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      synchronized (GabaritoTrace.class) {
        send(tap + " " + tap + " 0 ");
        try {
          writer.flush();
        } catch (IOException closed) {
          // Closing it flushed it.
        }
      }
    }));
    return writer;
  }
}
