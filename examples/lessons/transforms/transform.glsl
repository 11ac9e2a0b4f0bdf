// The matrix that boat.vert multiplies every vertex by. GLSL takes a matrix column by column,
// so each vec4 says where one thing ends up: the x, y and z axes, and then the origin.
uniform vec2 v_Move;
uniform float v_Turn;
uniform vec2 v_Scale;
uniform float v_Shear;
uniform int v_Order;

mat4 transform() {
    float c = cos(radians(v_Turn)), s = sin(radians(v_Turn));
    vec4 x = vec4(1, 0, 0, 0), y = vec4(0, 1, 0, 0), z = vec4(0, 0, 1, 0);
    vec4 origin = vec4(0, 0, 0, 1);

    mat4 move  = mat4(x,                y,                      z, vec4(v_Move, 0, 1));
    mat4 turn  = mat4(vec4(c, s, 0, 0), vec4(-s, c, 0, 0),      z, origin);
    mat4 shear = mat4(x,                vec4(v_Shear, 1, 0, 0), z, origin);
    mat4 scale = mat4(v_Scale.x * x,    v_Scale.y * y,          z, origin);

    // Read from the right: the matrix nearest the vertex acts first.
    if (v_Order == 1) return turn * move * shear * scale;
    if (v_Order == 2) return move * shear * scale * turn;
    return move * turn * shear * scale;
}
