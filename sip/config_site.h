/* Transfer legs count as calls, and spare ids keep a reused one far from its last owner. */
#define PJSUA_MAX_CALLS 128

/* Each stream takes two sockets, and each call two bridge ports. */
#define PJ_IOQUEUE_MAX_HANDLES 512
#define PJSUA_MAX_CONF_PORTS 512

#define PJMEDIA_HAS_VIDEO 0
