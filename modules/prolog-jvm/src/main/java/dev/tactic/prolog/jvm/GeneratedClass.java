package dev.tactic.prolog.jvm;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/**
 * A class in the making. The objects that its code names are fields, so code of one shape shares a
 * class, and the JVM compiles it once for all engines.
 */
final class GeneratedClass {
  static final String NAME = "dev/tactic/prolog/jvm/Generated";

  private static final int MOST_SHARED = 4096;

  /** Classes belong to the whole JVM, and so does this. Nothing in it affects a result. */
  private static final Map<ByteBuffer, Constructor<?>> SHARED = new ConcurrentHashMap<>();

  private record Field(String name, Object value, Class<?> type) {}

  private final Class<?> parent;
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final List<Field> fields = new ArrayList<>();
  private final IdentityHashMap<Object, Field> byValue = new IdentityHashMap<>();

  GeneratedClass(Class<?> parent) {
    this.parent = parent;
    writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, NAME, null, Type.getInternalName(parent), null);
  }

  /** Starts a public method whose parameters take this many locals. */
  Bytecode method(String name, String descriptor, int parameterLocals) {
    return new Bytecode(
        this,
        new CodeSizeEvaluator(writer.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null)),
        1 + parameterLocals);
  }

  /** The name of a field of this type that holds the value. */
  String field(Object value, Class<?> type) {
    Field field = byValue.get(value);
    if (field == null || field.type != type) {
      field = new Field("c" + fields.size(), value, type);
      fields.add(field);
      byValue.put(value, field);
    }
    return field.name;
  }

  /** Makes an instance. The arguments are those of the parent's only constructor. */
  Object instantiate(Object... parentArguments) {
    writeConstructor();
    Object[] values = Arrays.copyOf(parentArguments, parentArguments.length + fields.size());
    for (int i = 0; i < fields.size(); i++) {
      values[parentArguments.length + i] = fields.get(i).value;
    }
    byte[] bytes = writer.toByteArray();
    try {
      Constructor<?> constructor = SHARED.get(ByteBuffer.wrap(bytes));
      if (constructor == null) {
        constructor =
            MethodHandles.lookup()
                .defineHiddenClass(bytes, true)
                .lookupClass()
                .getConstructor(Object[].class);
        if (SHARED.size() < MOST_SHARED) {
          SHARED.put(ByteBuffer.wrap(bytes), constructor);
        }
      }
      return constructor.newInstance((Object) values);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A generated class is unusable", e);
    }
  }

  private void writeConstructor() {
    Bytecode code = method("<init>", "([Ljava/lang/Object;)V", 1);
    Constructor<?> inherited = parent.getConstructors()[0];
    int index = 0;
    code.load(0);
    for (Class<?> type : inherited.getParameterTypes()) {
      pushValue(code, index++, type);
    }
    code.callSpecial(
        Type.getInternalName(parent), "<init>", Type.getConstructorDescriptor(inherited));
    for (Field field : fields) {
      String descriptor = Type.getDescriptor(field.type);
      writer.visitField(Opcodes.ACC_FINAL, field.name, descriptor, null, null);
      code.load(0);
      pushValue(code, index++, field.type);
      code.out.visitFieldInsn(Opcodes.PUTFIELD, NAME, field.name, descriptor);
    }
    code.op(Opcodes.RETURN);
    code.end();
  }

  private static void pushValue(Bytecode code, int index, Class<?> type) {
    code.load(1);
    code.push(index);
    code.op(Opcodes.AALOAD);
    code.cast(type);
  }
}
