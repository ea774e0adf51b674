// Makes the calls on stdin to classes in Java. harness/execute/streams.hpp describes what it prints.
// It has no static initialiser and no lambda, so that the warm starter can keep it from case to case.
import java.io.ByteArrayInputStream;
import java.io.PrintStream;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

final class GabaritoCalls {
  /** The line has no result, for this reason. */
  static final class Trouble extends Exception {
    Trouble(String reason) {
      super(reason, null, false, false);
    }
  }

  /** A list or a tuple of the case. It keeps what it was made into, so that a variable shows changes. */
  static final class Items extends ArrayList<Object> {
    final List<String> labels = new ArrayList<>();
    Object made;
  }

  /** Each row: the name, the class, "static", "new" or "", and then each parameter's name and kind. */
  final String[][] table;
  final Class<?>[] classes;
  final Map<String, Object> variables = new HashMap<>();
  final Map<String, long[]> spent = new HashMap<>();
  final List<String> clauses = new ArrayList<>();
  final Object lost = new Object();
  String text;
  int at, calls;

  GabaritoCalls(String[][] table, Class<?>[] classes) {
    this.table = table;
    this.classes = classes;
  }

  boolean hasMore() {
    while (at < text.length() && ", ".indexOf(text.charAt(at)) >= 0) at++;
    return at < text.length() && ")]".indexOf(text.charAt(at)) < 0;
  }

  String word() {
    int start = at;
    while (at < text.length() && " ,()[]=\"".indexOf(text.charAt(at)) < 0) at++;
    return text.substring(start, at);
  }

  String label() {
    int start = at;
    String word = word();
    boolean isLabel = text.startsWith("=", at) || text.startsWith(" =", at);
    at = isLabel ? text.indexOf('=', at) + 1 : start;
    hasMore();
    return isLabel ? word : "";
  }

  Items items(boolean runs) throws Exception {
    Items items = new Items();
    for (at++; hasMore();) {
      items.labels.add(label());
      items.add(value(runs));
    }
    at++;
    return items;
  }

  Object value(boolean runs) throws Exception {
    hasMore();
    char first = text.charAt(at);
    if (first == '[' || first == '(') return items(runs);
    if (first == '"') {
      StringBuilder built = new StringBuilder();
      for (char next; (next = text.charAt(++at)) != '"';)
        built.append(next != '\\' ? next : (next = text.charAt(++at)) == 'n' ? '\n' : next == 't' ? '\t' : next);
      at++;
      return built.toString();
    }
    String word = word();
    if (first == '-' || Character.isDigit(first)) return new java.math.BigDecimal(word);
    if (word.equals("True") || word.equals("False")) return word.equals("True");
    if (word.equals("None") || word.equals("unset")) return null;
    if (word.equals("@and")) {
      at++;
      boolean holds = holds(value(runs));
      holds = holds(value(runs && holds)) && holds;
      at++;
      return holds;
    }
    Items arguments = text.startsWith("(", at) ? items(runs) : null;
    if (!runs) return null;
    if (isContainer(word) && arguments != null) return arguments.get(0);
    if (first == '@') return operate(word, arguments.get(0), arguments.get(arguments.size() - 1));
    if (arguments != null) return call(word, arguments, false, false);
    if (variables.getOrDefault(word, lost) == lost) throw new Trouble("skipped");
    return variables.get(word);
  }

  static boolean isContainer(String word) {
    return word.equals("tuple") || word.equals("set") || word.equals("dict");
  }

  static boolean holds(Object value) {
    return value instanceof Number it ? it.doubleValue() != 0 : value != null && !value.equals(false);
  }

  static Object operate(String name, Object one, Object other) {
    if (name.equals("@not")) return !holds(one);
    if (!(one instanceof Number && other instanceof Number)) {
      int order = String.valueOf(one).compareTo(String.valueOf(other));
      return name.equals("@less") ? order < 0 : order == 0;
    }
    double left = ((Number) one).doubleValue(), right = ((Number) other).doubleValue();
    if (name.equals("@less") || name.equals("@equal")) return name.equals("@less") ? left < right : left == right;
    if (name.equals("@modulo")) return right == 0 ? 0 : left - Math.floor(left / right) * right;
    return name.equals("@add") ? left + right : left * right;
  }

  /** As JavaSignatures.java names it. Types of one kind may stand for each other. */
  static String kindOf(Class<?> type) {
    String name = type.getSimpleName();
    if (type.isArray()) return kindOf(type.getComponentType()) + "[]";
    if (" int long short byte Integer Long Short Byte BigInteger ".contains(" " + name + " ")) return "integer";
    if (" double float Double Float BigDecimal ".contains(" " + name + " ")) return "real";
    if (name.equalsIgnoreCase("boolean") || name.equals("String")) return name.equals("String") ? "text" : "boolean";
    if (name.equals("char") || name.equals("Character")) return "character";
    if (!type.getName().startsWith("java.util.")) return type == Object.class || type == Comparable.class ? "any" : "object";
    return Map.class.isAssignableFrom(type) ? "map" : Set.class.isAssignableFrom(type) ? "set" : "list";
  }

  @SuppressWarnings("unchecked")
  static Object made(Object value, Type wanted) throws Exception {
    Type[] parts = wanted instanceof ParameterizedType it ? it.getActualTypeArguments() : new Type[] {null, null};
    Type raw = wanted instanceof ParameterizedType it ? it.getRawType() : wanted;
    Class<?> type = raw instanceof Class<?> it ? it : raw instanceof GenericArrayType ? Comparable[].class : Object.class;
    String name = type.getSimpleName().toLowerCase(Locale.ROOT);
    if (value instanceof String it && kindOf(type).startsWith("character")) return type.isArray() ? it.toCharArray() : it.charAt(0);
    if (value instanceof Number it) {
      java.math.BigDecimal exact = new java.math.BigDecimal(it.toString());
      if (name.startsWith("big")) return name.equals("bigdecimal") ? exact : exact.toBigInteger();
      if (name.equals("float")) return it.floatValue();
      if (name.equals("short")) return it.shortValue();
      if (name.equals("byte")) return it.byteValue();
      if (name.equals("boolean")) return holds(it);
      if (name.equals("double") || (exact.scale() > 0 && !kindOf(type).equals("integer"))) return it.doubleValue();
      if (name.equals("long") || (!name.startsWith("int") && it.longValue() != it.intValue())) return it.longValue();
      return it.intValue();
    }
    if (!(value instanceof Items items)) return value;
    if (type.isInstance(items.made)) return items.made;
    String kind = kindOf(type);
    if (type.isArray()) {
      items.made = Array.newInstance(type.getComponentType(), items.size());
      for (int index = 0; index < items.size(); index++) {
        if (items.get(index) != null) Array.set(items.made, index, made(items.get(index), type.getComponentType()));
      }
    } else if (kind.equals("object")) {
      for (Constructor<?> maker : type.getDeclaredConstructors()) {
        if (maker.getParameterCount() != items.size()) continue;
        Object[] fields = items.toArray();
        for (int index = 0; index < fields.length; index++) fields[index] = made(fields[index], maker.getGenericParameterTypes()[index]);
        maker.setAccessible(true);
        return items.made = maker.newInstance(fields);
      }
      throw new Trouble("differs");
    } else {
      Object usual = kind.equals("map") ? new TreeMap<>() : kind.equals("set") ? new TreeSet<>() : new LinkedList<>();
      Object plain = kind.equals("map") ? new LinkedHashMap<>() : kind.equals("set") ? new LinkedHashSet<>() : new ArrayList<>();
      items.made = type.isInstance(plain) ? plain : type.isInstance(usual) ? usual : type.getConstructor().newInstance();
      for (Object item : items) {
        if (items.made instanceof Map && item instanceof Items pair)
          ((Map<Object, Object>) items.made).put(made(pair.get(0), parts[0]), made(pair.get(1), parts[1]));
        else ((Collection<Object>) items.made).add(made(item, parts[0]));
      }
    }
    return items.made;
  }

  static String shown(Object value, int depth) throws Exception {
    if (value == null || value instanceof Boolean) return value == null ? "None" : value.equals(true) ? "True" : "False";
    if (value instanceof Number) return value.toString().replace("Infinity", "inf").toLowerCase(Locale.ROOT);
    if (value instanceof CharSequence || value instanceof Character || value instanceof Enum || value instanceof char[]) {
      StringBuilder built = new StringBuilder("\"");
      for (char next : value instanceof char[] it ? it : value.toString().toCharArray()) {
        if (next == '"' || next == '\\') built.append('\\');
        built.append(next == '\n' ? "\\n" : next == '\t' ? "\\t" : next < ' ' ? String.format("\\x%02x", (int) next) : next);
      }
      return built.append('"').toString();
    }
    List<Object> parts = new ArrayList<>();
    String form = value instanceof Set ? "set([%s])" : value instanceof Map ? "dict([%s])" : "[%s]";
    boolean isLibrary = value.getClass().getName().startsWith("java.");
    if (value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); index++) parts.add(Array.get(value, index));
    } else if (isLibrary && (value instanceof Collection || value instanceof Map)) {
      parts.addAll(value instanceof Map<?, ?> it ? it.entrySet() : (Collection<?>) value);
    } else if (value instanceof Map.Entry<?, ?> it) {
      parts.addAll(Arrays.asList(it.getKey(), it.getValue()));
      form = "(%s)";
    } else if (value instanceof Record) {
      for (RecordComponent part : value.getClass().getRecordComponents()) {
        Method getter = part.getAccessor();
        getter.setAccessible(true);
        parts.add(getter.invoke(value));
      }
      form = "(%s)";
    } else {
      return "object";
    }
    List<String> texts = new ArrayList<>();
    for (Object part : parts) texts.add(depth < 50 ? shown(part, depth + 1) : "object");
    if (value instanceof Set || value instanceof Map) Collections.sort(texts);
    return form.replace("%s", String.join(", ", texts));
  }

  /** Of those with the name: one of the receiver's class, with as many parameters as get an argument. */
  String[] rowFor(String name, String owner, Items arguments) throws Trouble {
    String[] best = null;
    int most = -1;
    for (String[] row : table) {
      int count = (row.length - 3) / 2, given = 0;
      for (String label : arguments.labels) given += label.isEmpty() || placeOf(row, label) >= 0 ? 1 : 0;
      int fit = (row[1].equals(owner) ? 100 : 0) + (given == count ? 1 + count : 0);
      if (!row[0].equals(name) || fit <= most) continue;
      best = row;
      most = fit;
    }
    if (best == null) throw new Trouble("missing");
    return best;
  }

  static int placeOf(String[] row, String label) {
    for (int index = 3; index < row.length; index += 2) {
      if (row[index].equals(label)) return (index - 3) / 2;
    }
    return -1;
  }

  /** A static method may stand in a class of any name. */
  Executable find(String[] row, Object self) throws Trouble {
    List<Class<?>> owners = new ArrayList<>();
    for (Class<?> type = self == null ? null : self.getClass(); type != null; type = type.getSuperclass()) owners.add(type);
    for (Class<?> type : self == null ? classes : new Class<?>[0]) {
      if (type.getSimpleName().equals(row[1])) owners.add(0, type);
      else if (row[2].equals("static")) owners.add(type);
    }
    Executable like = null;
    boolean isThere = false;
    for (Class<?> owner : owners) {
      for (Executable one : row[2].equals("new") ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
        if (one instanceof Method && (!one.getName().equals(row[0]) || one.isSynthetic())) continue;
        isThere = true;
        Class<?>[] types = one.getParameterTypes();
        boolean fits = 3 + 2 * types.length == row.length && (!row[2].equals("static") || Modifier.isStatic(one.getModifiers()));
        boolean isSame = fits;
        for (int index = 0; fits && index < types.length; index++) {
          String own = kindOf(types[index]), wanted = row[4 + 2 * index];
          isSame &= own.equals(wanted);
          fits = own.equals(wanted) || own.equals("any") || (own.equals("real") && wanted.equals("integer"));
        }
        if (isSame) return one;
        if (fits && like == null) like = one;
      }
    }
    if (like == null) throw new Trouble(isThere ? "differs" : "missing");
    return like;
  }

  Object call(String callee, Items arguments, boolean isLine, boolean isNamed) throws Exception {
    String receiver = callee.substring(0, Math.max(0, callee.indexOf('.'))), name = callee.substring(callee.indexOf('.') + 1);
    Object self = variables.get(receiver);
    if (self == lost) throw new Trouble("skipped");
    if (self == null && variables.containsKey(receiver)) throw new Trouble("raises NullPointerException");
    String[] row = rowFor(name, self == null ? receiver : self.getClass().getSimpleName(), arguments);
    Executable function = find(row, self);
    Object[] values = new Object[function.getParameterCount()];
    String[] before = new String[values.length];
    for (int place = 0, next = 0; place < values.length; place++) {
      int index = arguments.labels.indexOf(row[3 + 2 * place]);
      while (index < 0 && next < arguments.size()) index = arguments.labels.get(next++).isEmpty() ? next - 1 : -1;
      values[place] = made(index < 0 ? null : arguments.get(index), function.getGenericParameterTypes()[place]);
      if (isLine && !(values[place] instanceof Number)) before[place] = shown(values[place], 0);
    }
    long start = System.nanoTime();
    try {
      function.setAccessible(true);
      Object result = function instanceof Method it ? it.invoke(self, values) : ((Constructor<?>) function).newInstance(values);
      String shown = isLine && !(function instanceof Method it && it.getReturnType() == void.class) ? shown(result, 0) : "";
      boolean isAbstract = isNamed && (result == null || shown.equals("object") || function instanceof Constructor);
      if (!shown.isEmpty() && !isAbstract) clauses.add("returns " + shown);
      return result;
    } catch (IllegalArgumentException | InstantiationException error) {
      throw new Trouble("differs");
    } finally {
      spent.putIfAbsent(name, new long[3]);
      long[] own = spent.get(name);
      own[0] += System.nanoTime() - start;
      own[1]++;
      if (own[0] - own[2] > 50_000_000) System.err.println("\ngabarito-time " + name + " " + (own[2] = own[0]) / 1_000_000 + " " + own[1]);
      for (int place = 0; place < values.length; place++) {
        String after = before[place] == null ? null : shown(values[place], 0);
        if (after != null && !after.equals(before[place])) clauses.add("leaves " + row[3 + 2 * place] + "=" + after);
      }
    }
  }

  /** Its type, and those above it as far as the first that is Java's own. */
  String raised(Throwable error) {
    if (error instanceof VirtualMachineError it) throw it;
    String place = ":0", kinds = "";
    for (StackTraceElement frame : error.getStackTrace()) {
      if (place.equals(":0") && frame.getModuleName() == null) place = frame.getFileName() + ":" + frame.getLineNumber();
    }
    System.err.println("\ngabarito-raised " + calls + " " + place + " " + Objects.toString(error.getMessage(), "").replace('\n', ' '));
    for (Class<?> type = error.getClass();; type = type.getSuperclass()) {
      kinds += type.getSimpleName();
      if (type.getName().startsWith("java.")) return "raises " + kinds;
      kinds += " < ";
    }
  }

  /** What to print for it, if it is a call. */
  String line() throws Exception {
    String target = label();
    int start = at;
    String callee = word();
    if (callee.isEmpty() || isContainer(callee) || !text.startsWith("(", at)) {
      at = start;
      variables.put(target, value(true));
      return null;
    }
    Object result = lost;
    clauses.clear();
    try {
      result = call(callee, items(true), true, !target.isEmpty());
    } catch (Trouble trouble) {
      clauses.add(trouble.getMessage());
    } catch (InvocationTargetException error) {
      clauses.add(raised(error.getCause()));
    }
    if (!target.isEmpty()) variables.put(target, result);
    calls++;
    return (callee.substring(callee.indexOf('.') + 1) + ": " + String.join("; ", clauses)).trim();
  }

  boolean isMet() throws Exception {
    try {
      return holds(value(true));
    } catch (Trouble | InvocationTargetException error) {
      return false;
    }
  }

  void run(String mark) throws Exception {
    String script = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    System.setIn(new ByteArrayInputStream(new byte[0]));
    PrintStream out = new PrintStream(new java.io.BufferedOutputStream(System.out), script.length() < 2000, "UTF-8");
    System.setOut(out);
    try {
      out.print("\u001e" + mark + "\n");
      String[] lines = script.split("\n");
      for (int index = 0; index < lines.length; index++) {
        text = lines[index];
        at = text.startsWith("@where(") ? "@where(".length() : 0;
        String record = null;
        if (at > 0) {
          Object number = value(true);
          int leftOut = ((Number) value(true)).intValue();
          record = isMet() ? null : "@unmet " + number;
          index += record == null ? 0 : leftOut;
        } else if (hasMore()) {
          record = line();
        }
        if (record != null) out.print("\u001e" + mark + record + "\n");
      }
    } finally {
      out.flush();
    }
  }
}
