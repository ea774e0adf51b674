package gabarito;

import java.util.Iterator;

/** Each method of a program calls this first. It prints a mark when one is entered for the second or the third time at once. */
public final class GabaritoDepth {
  private static int looks;

  private GabaritoDepth() {}

  public static void enter() {
    if (++looks > 5000) return;
    long depth = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).walk(frames -> {
      Iterator<StackWalker.StackFrame> all = frames.skip(1).limit(40).iterator();
      StackWalker.StackFrame own = all.next();
      long count = 1;
      while (all.hasNext()) {
        StackWalker.StackFrame other = all.next();
        if (other.getDeclaringClass() == own.getDeclaringClass() && other.getMethodName().equals(own.getMethodName())
            && other.getDescriptor().equals(own.getDescriptor())) count++;
      }
      return count;
    });
    if (depth == 2 || depth == 3) System.out.print("<gabarito-depth-" + depth + ">");
  }
}
