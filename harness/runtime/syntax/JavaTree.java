// Prints the trees of a program in Java: java JavaTree.java FILE...
// harness/syntax/tree.hpp explains each field.
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.*;

public class JavaTree extends TreePathScanner<Void, JavaTree.Node> {
  static final int REFUSED = 3;
  static final Map<String, String> KINDS = new HashMap<>();

  static {
    String[] table = {"function METHOD", "record CLASS ENUM INTERFACE RECORD", "variable VARIABLE",
        "lambda LAMBDA_EXPRESSION", "block BLOCK", "simple EXPRESSION_STATEMENT ASSERT",
        "empty EMPTY_STATEMENT", "branch IF", "choice SWITCH", "exit RETURN BREAK CONTINUE THROW YIELD",
        "loop FOR_LOOP ENHANCED_FOR_LOOP WHILE_LOOP DO_WHILE_LOOP", "label CASE",
        "compound TRY CATCH SYNCHRONIZED LABELED_STATEMENT", "name IDENTIFIER",
        "member MEMBER_SELECT MEMBER_REFERENCE", "call METHOD_INVOCATION NEW_CLASS", "subscript ARRAY_ACCESS",
        "conditional CONDITIONAL_EXPRESSION SWITCH_EXPRESSION", "group PARENTHESIZED",
        "number INT_LITERAL LONG_LITERAL FLOAT_LITERAL DOUBLE_LITERAL", "string STRING_LITERAL",
        "character CHAR_LITERAL", "truth BOOLEAN_LITERAL", "list NEW_ARRAY"};
    for (String row : table)
      for (String name : row.split(" ")) KINDS.put(name, row.split(" ")[0]);
  }

  static class Node {
    String kind, role = "", text = "", type = "";
    Node parent;
    int number, begin, end, at;
    Element element;
  }

  final List<Node> nodes = new ArrayList<>();
  final Map<Element, Node> declarations = new HashMap<>();
  final Trees trees;
  final CompilationUnitTree unit;
  final String source;

  JavaTree(Trees trees, CompilationUnitTree unit) throws java.io.IOException {
    this.trees = trees;
    this.unit = unit;
    source = unit.getSourceFile().getCharContent(true).toString();
    scan(new TreePath(unit), add("file", null, 0, source.length()));
  }

  int beginOf(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int endOf(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  Node add(String kind, Node parent, int begin, int end) {
    Node node = new Node();
    node.kind = kind;
    node.parent = parent;
    node.number = nodes.size();
    node.begin = node.at = begin;
    node.end = end;
    nodes.add(node);
    return node;
  }

  static String roleOf(Tree tree, Tree parent) {
    if (parent instanceof IfTree it)
      return tree == it.getCondition() ? "condition" : tree == it.getThenStatement() ? "body" : "otherwise";
    if (parent instanceof ForLoopTree it && tree != it.getStatement())
      return tree == it.getCondition() ? "condition" : it.getUpdate().contains(tree) ? "step" : "start";
    if (parent instanceof EnhancedForLoopTree it && tree == it.getVariable())
      return "start";
    if (parent instanceof ConditionalExpressionTree it && tree == it.getCondition())
      return "condition";
    if (parent instanceof VariableTree it)
      return tree == it.getInitializer() ? "value" : "";
    if (tree instanceof VariableTree)
      return parent instanceof MethodTree || parent instanceof LambdaExpressionTree ? "parameter" : "";
    if (parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree)
      return tree instanceof StatementTree ? "body" : "condition";
    if (parent instanceof SwitchTree || parent instanceof EnhancedForLoopTree)
      return tree instanceof ExpressionTree ? "value" : "body";
    return tree instanceof StatementTree && !(parent instanceof BlockTree || parent instanceof ClassTree)
        ? "body"
        : "";
  }

  /** The operator that starts between two places. */
  void findOperator(Node node, int from, int to) {
    var found = java.util.regex.Pattern.compile("(?s)(?:\\s|//[^\\n]*|/\\*.*?\\*/)*+([-+*/%&|^<>=!~]+)")
                    .matcher(source);
    if (from < 0 || from > to || !found.region(from, to).lookingAt())
      return;
    node.text = found.group(1);
    node.at = found.start(1);
    node.kind = from == node.begin || to == node.end   ? "unary"
        : node.text.matches("(?:[-+*/%&|^]|<<|>>+)?=") ? "assignment"
                                                       : "binary";
  }

  void describe(Node node, Tree tree, TreePath path) {
    if (tree instanceof BinaryTree it)
      findOperator(node, endOf(it.getLeftOperand()), beginOf(it.getRightOperand()));
    if (tree instanceof AssignmentTree it)
      findOperator(node, endOf(it.getVariable()), beginOf(it.getExpression()));
    if (tree instanceof CompoundAssignmentTree it)
      findOperator(node, endOf(it.getVariable()), beginOf(it.getExpression()));
    if (tree instanceof UnaryTree it)
      findOperator(node, node.begin, beginOf(it.getExpression()));
    if (tree instanceof UnaryTree it && node.text.isEmpty())
      findOperator(node, endOf(it.getExpression()), node.end);
    if (node.kind.matches("name|member|variable|function|record")
        && (node.element = trees.getElement(path)) != null) {
      node.text = node.element.getSimpleName().toString();
      if (node.kind.equals("member"))
        node.at = Math.max(node.begin, node.end - node.text.length());
      if (!node.kind.matches("name|member"))
        declarations.put(node.element, node);
    }
    if (node.kind.equals("number"))
      node.text = source.substring(node.begin, node.end);
    if (node.kind.matches("exit|branch|loop|choice|label") || tree instanceof SwitchExpressionTree)
      node.text = tree.getKind().name().replace("ENHANCED_", "").split("_")[0].toLowerCase(Locale.ROOT);
    TypeMirror type = trees.getTypeMirror(path);
    if (type != null)
      node.type = type.toString().replaceAll("\\b(?:\\w+\\.)+", "");
  }

  @Override
  public Void scan(Tree tree, Node parent) {
    // What the compiler adds has no end. The names of one declaration share its type, which the first keeps.
    if (tree == null || endOf(tree) <= beginOf(tree) || beginOf(tree) < parent.begin)
      return null;
    TreePath path = new TreePath(getCurrentPath(), tree);
    String role = roleOf(tree, getCurrentPath().getLeaf());
    boolean isInHead = tree instanceof ExpressionStatementTree && role.matches("start|step");
    if (tree instanceof ModifiersTree || isInHead
        || tree instanceof ParenthesizedTree && role.matches("condition|value")
            && parent.kind.matches("branch|loop|choice")) {
      int first = nodes.size();
      super.scan(tree, parent);
      if (first < nodes.size())
        nodes.get(first).role = role;
      return null;
    }
    int begin = beginOf(tree);
    if (tree instanceof VariableTree) {
      for (int index = nodes.size() - 1; index > parent.number; --index)
        begin = Math.max(begin, nodes.get(index).end);
      begin = Math.min(begin, endOf(tree));
      if (parent.kind.matches("block|label") || role.equals("start")) {
        Node before = nodes.get(nodes.size() - 1);
        while (before != parent && before.parent != parent) before = before.parent;
        boolean isShared = before.kind.equals("declaration") && before.end > beginOf(tree);
        parent = isShared ? before : add("declaration", parent, begin, endOf(tree));
        parent.end = endOf(tree);
        parent.role = role;
        role = "";
      }
    }
    Node node = add(KINDS.getOrDefault(tree.getKind().name(), "other"), parent, begin, endOf(tree));
    node.role = role;
    describe(node, tree, path);
    return super.scan(tree, node);
  }

  /** A case holds its statements as a block does. */
  @Override
  public Void visitCase(CaseTree tree, Node node) {
    if (tree.getStatements() == null || tree.getStatements().isEmpty())
      return super.visitCase(tree, node);
    scan(tree.getExpressions(), node);
    return scan(tree.getStatements(), add("block", node, beginOf(tree.getStatements().get(0)), node.end));
  }

  static String quoted(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char c : text.toCharArray())
      json.append(c < ' ' || c > '~' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
    return json + "\"";
  }

  String rows() {
    int[] bytes = new int[source.length() + 1];
    for (int at = 0; at < source.length(); ++at) {
      char c = source.charAt(at);
      bytes[at + 1] = bytes[at] + (c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3);
    }
    StringJoiner rows = new StringJoiner(",", "[", "]");
    for (Node node : nodes) {
      Node declaration = declarations.get(node.element);
      boolean isOwn = declaration != null || node.element != null && trees.getTree(node.element) != null;
      boolean isConstant = node.kind.equals("variable") && node.element instanceof VariableElement it
          && it.getConstantValue() != null;
      rows.add(Arrays
              .asList(quoted(node.kind), quoted(node.role), node.parent == null ? -1 : node.parent.number,
                  bytes[node.begin], bytes[node.end], bytes[node.at], quoted(node.text), quoted(node.type),
                  declaration == null ? -1 : declaration.number, isOwn, false, isConstant)
              .toString());
    }
    return rows.toString();
  }

  public static void main(String[] paths) throws java.io.IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    var options = List.of("-proc:none", "-XDshould-stop.ifError=ATTR", "-XDallowStringFolding=false");
    var task = (JavacTask) compiler.getTask(
        null, files, diagnostics, options, null, files.getJavaFileObjects(paths));
    StringJoiner all = new StringJoiner(",", "[", "]");
    try {
      Iterable<? extends CompilationUnitTree> units = task.parse();
      task.analyze();
      for (CompilationUnitTree unit : units) all.add(new JavaTree(Trees.instance(task), unit).rows());
    } catch (StackOverflowError | IllegalStateException tooDeep) {
      System.err.println("too deep");
      System.exit(REFUSED);
    }
    boolean isWhole =
        diagnostics.getDiagnostics().stream().noneMatch(one -> one.getKind() == Diagnostic.Kind.ERROR);
    System.out.print("{\"whole\":" + isWhole + ",\"files\":" + all + "}");
  }
}
