package dev.tactic.prolog.jvm;

import dev.tactic.prolog.data.HeapTerm;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/** Writes one method, and hands out its locals. Members of the engine are named as in Java. */
final class Bytecode {
  static final String TERM = Type.getDescriptor(HeapTerm.class);

  /** Looking a method up by reflection is slow. Nothing in this affects a result. */
  private static final Map<Class<?>, Map<String, Method>> METHODS = new ConcurrentHashMap<>();

  final CodeSizeEvaluator out;

  /** The first local that is free. Setting it back frees the later ones. */
  int nextLocal;

  private final GeneratedClass owner;

  Bytecode(GeneratedClass owner, CodeSizeEvaluator out, int firstLocal) {
    this.owner = owner;
    this.out = out;
    nextLocal = firstLocal;
  }

  /** The bytes written so far. */
  int size() {
    return out.getMinSize();
  }

  void end() {
    out.visitMaxs(0, 0);
    out.visitEnd();
  }

  void op(int opcode) {
    out.visitInsn(opcode);
  }

  void local(int opcode, int local) {
    out.visitVarInsn(opcode, local);
  }

  void load(int local) {
    local(Opcodes.ALOAD, local);
  }

  void store(int local) {
    local(Opcodes.ASTORE, local);
  }

  /** Stores the top of the stack in a new local, and returns that. */
  int keep(int storeOpcode) {
    int local = nextLocal;
    nextLocal += storeOpcode == Opcodes.LSTORE ? 2 : 1;
    local(storeOpcode, local);
    return local;
  }

  int keep() {
    return keep(Opcodes.ASTORE);
  }

  void push(int value) {
    if (value >= -1 && value <= 5) {
      op(Opcodes.ICONST_0 + value);
    } else if (value == (short) value) {
      out.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
  }

  void pushLong(long value) {
    out.visitLdcInsn(value);
  }

  /** Pushes an object of the engine's. */
  void constant(Object value, Class<?> type) {
    load(0);
    out.visitFieldInsn(
        Opcodes.GETFIELD, GeneratedClass.NAME, owner.field(value, type), Type.getDescriptor(type));
  }

  void mark(Label label) {
    out.visitLabel(label);
  }

  void jump(int opcode, Label target) {
    out.visitJumpInsn(opcode, target);
  }

  void goTo(Label target) {
    jump(Opcodes.GOTO, target);
  }

  void cast(Class<?> type) {
    out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
  }

  void instanceOf(Class<?> type) {
    out.visitTypeInsn(Opcodes.INSTANCEOF, Type.getInternalName(type));
  }

  void jumpUnless(int local, Class<?> type, Label target) {
    load(local);
    instanceOf(type);
    jump(Opcodes.IFEQ, target);
  }

  void newTerms(int size) {
    push(size);
    out.visitTypeInsn(Opcodes.ANEWARRAY, Type.getInternalName(HeapTerm.class));
  }

  void get(Class<?> type, String name) {
    access(Opcodes.GETFIELD, type, name);
  }

  void set(Class<?> type, String name) {
    access(Opcodes.PUTFIELD, type, name);
  }

  private void access(int opcode, Class<?> type, String name) {
    try {
      String descriptor = Type.getDescriptor(type.getField(name).getType());
      out.visitFieldInsn(opcode, Type.getInternalName(type), name, descriptor);
    } catch (NoSuchFieldException e) {
      throw new LinkageError(type + " has no field " + name, e);
    }
  }

  /** Calls the public method that has this name, the only one of its class to have it. */
  void call(Class<?> type, String name) {
    Method method = find(type, name);
    int opcode =
        Modifier.isStatic(method.getModifiers())
            ? Opcodes.INVOKESTATIC
            : type.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    out.visitMethodInsn(
        opcode,
        Type.getInternalName(type),
        name,
        Type.getMethodDescriptor(method),
        type.isInterface());
  }

  void callVirtual(String type, String name, String descriptor) {
    out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, type, name, descriptor, false);
  }

  void callSpecial(String type, String name, String descriptor) {
    out.visitMethodInsn(Opcodes.INVOKESPECIAL, type, name, descriptor, false);
  }

  static Method find(Class<?> type, String name) {
    Method found = METHODS.computeIfAbsent(type, Bytecode::methodsByName).get(name);
    return Objects.requireNonNull(found, name);
  }

  private static Map<String, Method> methodsByName(Class<?> type) {
    Map<String, Method> methods = new HashMap<>();
    for (Method method : type.getMethods()) {
      methods.put(method.getName(), method);
    }
    return methods;
  }
}
