package dev.tactic.prolog.jvm;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * A class in the making, which overrides one method. The objects that its code names are fields, so
 * clauses of one shape share a class, and the JVM compiles it once for all engines.
 */
final class GeneratedClass {
  private static final Type SELF = Type.getObjectType("dev/tactic/prolog/jvm/HotClause");
  private static final int MOST_SHARED = 4096;

  /** Classes belong to the whole JVM, and so does this. Nothing in it affects a result. */
  private static final Map<ByteBuffer, Constructor<?>> SHARED = new ConcurrentHashMap<>();

  /** The body of the overriding method. */
  final GeneratorAdapter code;

  private final Type parent;
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final List<Object> constants = new ArrayList<>();
  private final List<Type> constantTypes = new ArrayList<>();

  GeneratedClass(Class<?> parent, String methodName) {
    this.parent = Type.getType(parent);
    writer.visit(
        Opcodes.V17,
        Opcodes.ACC_FINAL,
        SELF.getInternalName(),
        null,
        this.parent.getInternalName(),
        null);
    code =
        new GeneratorAdapter(
            Opcodes.ACC_PUBLIC, Method.getMethod(find(parent, methodName)), null, null, writer);
  }

  /** Pushes an object of the engine's. */
  void pushConstant(Object constant, Class<?> type) {
    code.loadThis();
    code.getField(SELF, "constant" + constants.size(), Type.getType(type));
    constants.add(constant);
    constantTypes.add(Type.getType(type));
  }

  /** Calls the public method that has this name, the only one of its class to have it. */
  void call(Class<?> owner, String name) {
    java.lang.reflect.Method method = find(owner, name);
    if (Modifier.isStatic(method.getModifiers())) {
      code.invokeStatic(Type.getType(owner), Method.getMethod(method));
    } else {
      code.invokeVirtual(Type.getType(owner), Method.getMethod(method));
    }
  }

  private static java.lang.reflect.Method find(Class<?> owner, String name) {
    for (java.lang.reflect.Method method : owner.getMethods()) {
      if (method.getName().equals(name)) {
        return method;
      }
    }
    throw new IllegalStateException(owner + " has no method " + name);
  }

  Object instantiate() {
    code.endMethod();
    writeConstructor();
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
      return constructor.newInstance((Object) constants.toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A generated class is unusable", e);
    }
  }

  private void writeConstructor() {
    GeneratorAdapter constructor =
        new GeneratorAdapter(
            Opcodes.ACC_PUBLIC, Method.getMethod("void <init>(Object[])"), null, null, writer);
    constructor.loadThis();
    constructor.invokeConstructor(parent, Method.getMethod("void <init>()"));
    for (int i = 0; i < constants.size(); i++) {
      Type type = constantTypes.get(i);
      writer.visitField(Opcodes.ACC_FINAL, "constant" + i, type.getDescriptor(), null, null);
      constructor.loadThis();
      constructor.loadArg(0);
      constructor.push(i);
      constructor.arrayLoad(Type.getType(Object.class));
      constructor.checkCast(type);
      constructor.putField(SELF, "constant" + i, type);
    }
    constructor.returnValue();
    constructor.endMethod();
  }
}
