// Prints the methods of a program in Java: java JavaSignatures.java FILE...
// harness/authored/calls/signature.hpp explains each field.
import com.sun.source.util.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.tools.*;

public class JavaSignatures {
  static final Map<String, String> KINDS = new HashMap<>();

  static {
    String[] table = {"none void", "integer int long short byte Integer Long Short Byte BigInteger",
        "real double float Double Float BigDecimal", "boolean boolean Boolean", "character char Character",
        "text String", "list List ArrayList LinkedList Collection Queue Deque ArrayDeque Stack Vector",
        "set Set HashSet TreeSet LinkedHashSet SortedSet", "map Map HashMap TreeMap LinkedHashMap SortedMap",
        "any Object Comparable"};
    for (String row : table)
      for (String name : row.substring(row.indexOf(' ') + 1).split(" ")) KINDS.put(name, row.split(" ")[0]);
  }

  static String plain(Object type) {
    return type.toString().replaceAll("\\b[a-z]\\w*\\.(?!\\.)", "").replace(",", ", ");
  }

  static String typeOf(TypeMirror type, int depth) {
    List<? extends TypeMirror> parts = type instanceof ArrayType it ? List.of(it.getComponentType())
        : type instanceof DeclaredType it                           ? it.getTypeArguments()
                                                                    : List.of();
    String bare = plain(type).replaceAll("<.*", "");
    String kind = type instanceof ArrayType ? "array" : KINDS.getOrDefault(bare, "any");
    if (type instanceof DeclaredType it && !KINDS.containsKey(bare))
      kind = it.toString().startsWith("java.") ? "other" : "object";
    if (type instanceof DeclaredType it && kind.equals("object")) {
      // A tuple makes one with its longest constructor.
      parts = List.of();
      for (Element member : depth < 3 ? it.asElement().getEnclosedElements() : List.<Element>of()) {
        if (member.getKind() == ElementKind.CONSTRUCTOR && member instanceof ExecutableElement maker
            && maker.getParameters().size() > parts.size())
          parts = maker.getParameters().stream().map(Element::asType).toList();
      }
    }
    String name = bare.toLowerCase(Locale.ROOT);
    int size = name.equals("byte") ? 8 : name.equals("short") ? 16 : name.matches("int(eger)?|float") ? 32
        : name.matches("long|double") ? 64 : 0;
    return String.format("{\"kind\": \"%s\", \"name\": \"%s\", \"identity\": \"%s\", \"size\": %d, \"parts\": %s}", kind,
        plain(type), bare, size, parts.stream().map(part -> typeOf(part, depth + 1)).toList());
  }

  static String functionOf(ExecutableElement method, TypeElement owner, String file) {
    boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
    boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
    Name name = (isConstructor ? owner : method).getSimpleName();
    String written = (isStatic ? "static " : "") + (isConstructor ? "" : plain(method.getReturnType()) + " ") + name
        + "(" + String.join(", ", method.getParameters().stream().map(one -> plain(one.asType()) + " " + one).toList()) + ")";
    return String.format("{\"name\": \"%s\", \"owner\": \"%s\", \"role\": \"%s\", \"file\": \"%s\", \"written\": \"%s\", "
            + "\"is_defined\": true, \"is_private\": %b, \"result\": %s, \"parameters\": %s}",
        name, owner.getSimpleName(), isConstructor ? "constructor" : isStatic ? "function" : "method",
        file.replaceFirst("^\\./", "").replace("\\", "\\\\").replace("\"", "\\\""), written,
        method.getModifiers().contains(Modifier.PRIVATE), typeOf(isConstructor ? owner.asType() : method.getReturnType(), 0),
        method.getParameters().stream()
            .map(one -> String.format("{\"name\": \"%s\", \"type\": %s}", one, typeOf(one.asType(), 0))).toList());
  }

  public static void main(String[] paths) throws java.io.IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    JavacTask task = (JavacTask) compiler.getTask(
        null, files, ignored -> {}, List.of("-proc:none"), null, files.getJavaFileObjects(paths));
    List<String> found = new ArrayList<>();
    for (Element element : task.analyze()) {
      if (!(element instanceof TypeElement owner)) continue;
      String file = Trees.instance(task).getPath(owner).getCompilationUnit().getSourceFile().getName();
      for (Element member : task.getElements().getAllMembers(owner)) {
        if (member instanceof ExecutableElement method && !method.getEnclosingElement().toString().startsWith("java."))
          found.add(functionOf(method, owner, file));
      }
    }
    System.out.write(found.toString().getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }
}
