// Made by `npm run api-types`. Do not edit.
export interface paths {
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** 200 when the store answers, and its disk has room */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            ok: boolean;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/signup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign up */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        email?: string;
                        password: string;
                        name?: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /** @description Where the site asks for one */
                        signupCode?: string;
                        /** @description An invitation's code, which works however sign-up is set */
                        invite?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SignUp"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log in */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        email?: string;
                        password: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /**
                         * @description Moves the calling guest's games to the account
                         * @default false
                         */
                        keepGuestGames?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Login"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to /signup */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /** Sign up */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        email?: string;
                        password: string;
                        name?: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /** @description Where the site asks for one */
                        signupCode?: string;
                        /** @description An invitation's code, which works however sign-up is set */
                        invite?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SignUp"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/users/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to /login */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /** Log in */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        email?: string;
                        password: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /**
                         * @description Moves the calling guest's games to the account
                         * @default false
                         */
                        keepGuestGames?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Login"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/invite/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whether an invitation still works */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            username?: string;
                            /**
                             * @description The account has had no password yet
                             * @enum {boolean}
                             */
                            isUnclaimed?: true;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/guest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log in as a new guest */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /** @description Where the site asks for one */
                        signupCode?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Login"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a new password with the recovery code or a reset link */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        recoveryCode?: string;
                        /** @description From a reset link or a slip, in place of username and recoveryCode */
                        resetToken?: string;
                        newPassword: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /**
                         * @description Moves the calling guest's games to the account
                         * @default false
                         */
                        keepGuestGames?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SignUp"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/recover/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whose password a reset link would set */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            username?: string;
                            /**
                             * @description The account has had no password yet
                             * @enum {boolean}
                             */
                            isUnclaimed?: true;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Become the first admin, with the token that the server printed
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /** Sign up as the first admin, with the token that the server printed */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                        username: string;
                        password: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SignUp"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/setup/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whether the first admin's link still works */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            username?: string;
                            /**
                             * @description The account has had no password yet
                             * @enum {boolean}
                             */
                            isUnclaimed?: true;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a session token */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        token?: string;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get a new session for a device */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        deviceToken?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Login"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who the cookies belong to, if anyone, renewing the session when it has expired */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            user: components["schemas"]["User"] | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the session and its device */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        deviceToken?: string;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set the name, from the parts given
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        first_name?: string | null;
                        last_name?: string | null;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /** Sign up */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        first_name?: string | null;
                        last_name?: string | null;
                        username: string;
                        primary_email: string;
                        password: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /** @description Where the site asks for one */
                        signupCode?: string;
                        /** @description An invitation's code, which works however sign-up is set */
                        invite?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            username: string;
                            primary_email: string | null;
                            recoveryCode: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/user/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A public profile */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    username: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PublicUser"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Log in */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username: string;
                        password: string;
                        /**
                         * @description false gives no device token, for a shared computer
                         * @default true
                         */
                        remember?: boolean;
                        /**
                         * @description Moves the calling guest's games to the account
                         * @default false
                         */
                        keepGuestGames?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            username: string;
                            primary_email: string | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /** Log out */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Nobody was logged in */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": Record<string, never>;
                    };
                };
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["User"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Edit the account
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        name?: string;
                        /** @description An upload from POST /api/images; null brings the generated picture back */
                        imageId?: string | null;
                        /** @description null or blank removes it */
                        email?: string | null;
                        /** @description The pages' language. With null, it follows the browser again */
                        language?: string | null;
                        /** @description Also replaces the recovery code */
                        newPassword?: string;
                        /** @description Needed to change email or newPassword */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            username: string;
                            /** @description A guest's name from a party. Show it in place of the username */
                            nickname?: string;
                            /** @description Empty for visitors and guests, unless it is their own */
                            name: string;
                            /** @description The address of the user's picture */
                            image: string;
                            /** @enum {string} */
                            role: "user" | "moderator" | "admin";
                            guest: boolean;
                            /** Format: date-time */
                            dateRegistered: string;
                            /** Format: date-time */
                            lastLoginDate: string;
                            email: string | null;
                            /** @description The one that they chose for the pages */
                            language?: string;
                            /**
                             * @description Until the member says that their latest code is saved
                             * @enum {boolean}
                             */
                            recoveryCodeUnsaved?: true;
                            /**
                             * @description A member who has only single sign-on
                             * @enum {boolean}
                             */
                            passwordless?: true;
                            /** @description The new one, after a change of password */
                            recoveryCode?: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the recovery code
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The caller's own */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            recoveryCode: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/recovery-code/saved": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that the recovery code is saved
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description If given, it must still be the account's code */
                        recoveryCode?: string;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete the account and all its data
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The caller's own */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/avatars/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A user's generated picture, as SVG */
        get: {
            parameters: {
                query?: {
                    /** @description `face` is the one that parties show */
                    kind?: "helmet" | "face";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where the caller is logged in
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                userAgent: string;
                                /** Format: date-time */
                                lastUsed: string;
                                current: boolean;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        /**
         * Log all devices out
         * @description For anyone who is logged in, guests too.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @default false */
                        keepCurrent?: boolean;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Log one device out
         * @description For anyone who is logged in, guests too.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All the caller's data, as JSON
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The invitations
         * @description For admins.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Invite"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Make an invitation
         * @description For admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description How many may join with it. Any number, if not given */
                        uses?: number;
                        /** @description Never, if not given */
                        expiresAt?: string;
                        /** @description Whom it is for. Only admins see it */
                        label?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Invite"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invites/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke an invitation. The accounts that it made stay
         * @description For admins.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/users/{id}/slip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a new slip for someone who has not used theirs
         * @description Their earlier slips stop working.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Slip"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/users.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The members, as CSV
         * @description For admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The users
         * @description For admins.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "username" | "date" | "role";
                    /** @description Words that the username, name or e-mail must contain */
                    q?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["ManagedUser"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A user
         * @description For admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ManagedUser"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change a user, or suspend them
         * @description For admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        name?: string;
                        /** @description null removes the picture */
                        imageId?: string | null;
                        /** @description The caller's own, to make an admin or to reinstate one */
                        password?: string;
                        /** @description true lets the unused slips that a removed admin printed go on working */
                        keepSlips?: boolean;
                        /** @enum {string} */
                        role?: "user" | "moderator" | "admin";
                        money?: number;
                        suspended?: boolean;
                        /** @description What a suspended member is told on logging in */
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ManagedUser"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete an account and all its data
         * @description For admins.
         */
        delete: {
            parameters: {
                query?: {
                    /** @description true lets the unused slips that a removed admin printed go on working */
                    keepSlips?: string;
                };
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/users/{id}/slips": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The accounts for which that admin printed a slip that is still unused
         * @description For admins.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "username";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                username: string;
                                /** @description Empty for visitors and guests, unless it is their own */
                                name: string;
                                /** @enum {string} */
                                role: "user" | "moderator" | "admin";
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace a player's username or name, or remove their picture
         * @description For moderators and admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    username: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username?: string;
                        name?: string;
                        /** @description null removes the picture */
                        imageId?: string | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PublicUser"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/users/{id}/reset-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link that sets a new password once
         * @description One for a moderator or an admin takes the caller's password.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The caller's own */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                            resetToken: string;
                            /** Format: date-time */
                            expiresAt: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What admins and moderators did
         * @description For admins.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                /** Format: date-time */
                                date: string;
                                actorId: string;
                                actorName: string;
                                action: string;
                                summary: string;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Play by day, storage, backups, and what needs attention
         * @description For admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The last 30 days: the games that ended, and how many people played them */
                            days: {
                                day: string;
                                players: number;
                                games: number;
                            }[];
                            members: number;
                            storage: {
                                bytes: number;
                                /** @description In bytes */
                                disk?: {
                                    size: number;
                                    free: number;
                                };
                            };
                            backups: {
                                lastGood?: {
                                    /** Format: date-time */
                                    date: string;
                                    bytes: number;
                                    isDownload: boolean;
                                };
                                schedule?: {
                                    folder: string;
                                    keep: number;
                                    kept: number;
                                    /** @description Of those that are kept */
                                    bytes: number;
                                    /** Format: date-time */
                                    next?: string;
                                    /**
                                     * Format: date-time
                                     * @description Of the last try, if it failed
                                     */
                                    failedAt?: string;
                                    isRunning: boolean;
                                };
                            };
                            attention: {
                                code: string;
                                title: string;
                                text: string;
                            }[];
                            checklist: {
                                name: boolean;
                                logo: boolean;
                                people: boolean;
                                event: boolean;
                                backups: boolean;
                            };
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/backup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a backup now, and download it
         * @description For admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The caller's own */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/oidc": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Leads to the single sign-on provider. A player who has just logged in links their account */
        get: {
            parameters: {
                query?: {
                    /** @description The page of this site to come back to */
                    next?: string;
                    invite?: string;
                    signupCode?: string;
                    /** @description false gives no device token, for a shared computer */
                    remember?: string;
                    /** @description Moves the calling guest's games to the account */
                    keepGuestGames?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/oidc/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the provider sends the browser back to */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's single sign-on
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            link: {
                                /** @description The address or name at the provider, if it gave one */
                                label: string;
                                /** Format: date-time */
                                date: string;
                            } | null;
                            /** @description Whether this login's user proved who they are in the last ten minutes */
                            confirmed: boolean;
                            /** @description Whether signing in at the provider again can prove that */
                            canConfirm: boolean;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        /**
         * Unlink the account
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The caller's own */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sso/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to link the account
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The caller's own */
                        password?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Where to send this browser */
                            url: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/sso/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin to sign in again, in place of giving a password that the account lacks
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The page of this site to come back to */
                        next?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Where to send this browser */
                            url: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How single sign-on is set up, and whether it works
         * @description For admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            newAccounts: "signup" | "anyone" | "domains" | "nobody";
                            domains: string[];
                            /** @description null while single sign-on is not set up */
                            issuer: string | null;
                            /** @description The issuer is not one organisation's own, so `anyone` is refused */
                            isPublic: boolean;
                            /** @description `anyone` was chosen for such an issuer, and counts as `nobody` */
                            mustChoose: boolean;
                            /** @description To register at the provider */
                            redirectUri: string;
                            /** @description Why the provider cannot be used right now */
                            problem: string | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Choose who gets an account by single sign-on
         * @description For admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        newAccounts: "signup" | "anyone" | "domains" | "nobody";
                        /** @default [] */
                        domains?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            newAccounts: "signup" | "anyone" | "domains" | "nobody";
                            domains: string[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/oidc/slip/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who is back from the provider in this browser, and is being asked for their slip */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The address or name at the provider, if it gave one */
                            label: string;
                            /** @description The page of this site that they were on their way to */
                            next: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/oidc/slip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a first single sign-on: in the account that a slip opens, or without one in a new account */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description null for someone who has none */
                        slip: string | null;
                        /** @description For someone without a slip, where the site has a code */
                        signupCode?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Login"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/offline-games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a whole game that was played with no network. It is not ranked
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        variant: "klondike" | "freecell" | "spider";
                        /**
                         * @description For Klondike
                         * @enum {number}
                         */
                        drawCount: 1 | 3;
                        /**
                         * @description For Spider
                         * @enum {number}
                         */
                        suits: 1 | 2 | 4;
                        seed: number;
                        /** @description Each is the indexes of two places and a number of cards, parted by spaces */
                        moves: string[];
                        seconds: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deal a game
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /**
                         * @description klondike by default
                         * @enum {string}
                         */
                        variant?: "klondike" | "freecell" | "spider";
                        /**
                         * @description Needed for Klondike alone
                         * @enum {number}
                         */
                        draw?: 1 | 3;
                        /**
                         * @description For Spider: 1 by default
                         * @enum {number}
                         */
                        suits?: 1 | 2 | 4;
                        /** @description A game of the caller's to give up, unless it is over. Both happen, or neither */
                        insteadOf?: string;
                        deal?: ("random" | "winnable" | "daily" | "easy" | "medium" | "hard") | number | {
                            piles: string[][];
                            stock?: string[];
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A game: the caller's own, or any that is over */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Make a move
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                        /** @description Deepest card first. Ignored, and may be left out, when src or dst is draw */
                        cards: {
                            /** @enum {string} */
                            suit: "clubs" | "diamonds" | "hearts" | "spades";
                            /** @enum {unknown} */
                            value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
                        }[];
                        /** @enum {string} */
                        src: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
                        /** @enum {string} */
                        dst: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"] | components["schemas"]["SolitaireChange"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take the last move back, which makes the game unranked
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/redo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make the move that was last taken back
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/give-up": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the game
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Hide the cards, and stop playedSeconds
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Show the cards again
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The valid moves */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            moves: components["schemas"]["Move"][];
                            /** @description No sequence of these moves gets anywhere */
                            stuck: boolean;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every state that a game went through */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "version";
                };
                header?: never;
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                version: number;
                                /** @enum {string} */
                                action: "deal" | "move" | "undo" | "redo";
                                /** @description The move that was made, undone or redone. A draw names no cards */
                                move: components["schemas"]["Move"] | null;
                                score: number;
                                /** @description The running total, which may be negative. The score is this, or 0 */
                                points: number;
                                moves: number;
                                seconds: number;
                                state: components["schemas"]["ConcealedTable"];
                            }[];
                            page: number;
                            size: number;
                            total: number;
                            /** @enum {boolean} */
                            revealed: false;
                        } | {
                            items: {
                                version: number;
                                /** @enum {string} */
                                action: "deal" | "move" | "undo" | "redo";
                                /** @description The move that was made, undone or redone. A draw names no cards */
                                move: components["schemas"]["Move"] | null;
                                score: number;
                                /** @description The running total, which may be negative. The score is this, or 0 */
                                points: number;
                                moves: number;
                                seconds: number;
                                state: components["schemas"]["OpenTable"];
                            }[];
                            page: number;
                            size: number;
                            total: number;
                            /** @enum {boolean} */
                            revealed: true;
                            player: components["schemas"]["PublicUser"] | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's games
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                    status?: "playing" | "won" | "given-up";
                    /** @description all by default */
                    variant?: "klondike" | "freecell" | "spider" | "all";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["SolitaireSummary"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Today's deal: when it ends, and the caller's attempt */
        get: {
            parameters: {
                query?: {
                    /** @description klondike by default */
                    variant?: "klondike" | "freecell" | "spider";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            day: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description The caller's first attempt, the one that is ranked */
                            game: components["schemas"]["SolitaireSummary"] | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's results, by mode
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: {
                    /** @description all by default */
                    variant?: "klondike" | "freecell" | "spider" | "all";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description With a record for each mode of the variants that were asked for */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            played: number;
                            won: number;
                            playedSeconds: number;
                            draw1?: components["schemas"]["SolitaireRecord"];
                            draw3?: components["schemas"]["SolitaireRecord"];
                            freecell?: components["schemas"]["SolitaireRecord"];
                            spider1?: components["schemas"]["SolitaireRecord"];
                            spider2?: components["schemas"]["SolitaireRecord"];
                            spider4?: components["schemas"]["SolitaireRecord"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How the caller likes the table
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireSettings"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change some of the table's settings
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        sound?: boolean;
                        /** @description Safe cards go to the stacks by themselves */
                        autoPlay?: boolean;
                        /** @description One tap plays a card to its best place */
                        oneTap?: boolean;
                        /** @enum {string} */
                        back?: "classic" | "chequered" | "crimson" | "sunset";
                        /** @enum {string} */
                        cloth?: "green" | "blue" | "burgundy" | "slate";
                        fourColours?: boolean;
                        largeFaces?: boolean;
                        leftHanded?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireSettings"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/winnable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether a game of FreeCell can still be won. It stays ranked
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description null when the solver could not decide in time */
                            winnable: boolean | null;
                            /** @description The version that this is said of */
                            version: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/rewind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undo a lost game to the last position that could be won. It counts as a hint
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Whether the game can still be won, and how. It makes the game unranked
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description null when the solver could not decide in time */
                            winnable: boolean | null;
                            /** @description The next move of a win, or a guess */
                            move: components["schemas"]["Move"] | null;
                            /** @description In Spider: no win is known, and the move only looks good */
                            guess?: boolean;
                            /** @description The version that the hint is for */
                            version: number;
                        };
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play the game out, when canFinish says so
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The version that this is meant for. Without it, the current one */
                        version?: number | null;
                        /** @description The most points that it may pay for turning the discard over */
                        maxCost?: number | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireGame"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SolitaireError"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            game?: components["schemas"]["SolitaireGame"];
                            /** @description How many cards can move, when a run is too long */
                            limit?: number;
                            /** @description What it would pay, when that is more than maxCost */
                            cost?: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/game/{gameID}/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where a finished game was lost, and a win from just before */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    gameID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Whether the deal could be won; null when undecided */
                            winnable: boolean | null;
                            /** @enum {string} */
                            outcome: "won" | "never-winnable" | "lost-by-a-move" | "still-winnable" | "undecided";
                            losingMove: {
                                version: number;
                                /** @description Among the moves that were not undone */
                                number: number;
                                move: components["schemas"]["Move"];
                            } | null;
                            /** @description A win from the last state that is known to be winnable, which has this version */
                            line: {
                                version: number;
                                moves: components["schemas"]["Move"][];
                            } | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/puzzles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Today's three puzzles, and the caller's tries */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            day: string;
                            /** Format: date-time */
                            endsAt: string;
                            puzzles: components["schemas"]["SolitairePuzzle"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/puzzles/{grade}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Try a first move in one of today's puzzles
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    grade: "easy" | "medium" | "hard";
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Of the puzzle, so that an answer after midnight is not taken for the next */
                        day: string;
                        cards: {
                            /** @enum {string} */
                            suit: "clubs" | "diamonds" | "hearts" | "spades";
                            /** @enum {unknown} */
                            value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
                        }[];
                        /** @enum {string} */
                        src: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
                        /** @enum {string} */
                        dst: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            correct: boolean;
                            puzzle: components["schemas"]["SolitairePuzzle"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The races */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                    status?: "waiting" | "running" | "finished" | "cancelled";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["RaceSummary"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The maps and the driver's cars
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            maps: {
                                id: string;
                                name: string;
                                prizes: number[];
                                respectGiven: number[];
                                damageToTake: number;
                                levelRequired: number;
                                laps: number;
                                twistiness: number;
                                /** @enum {string} */
                                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                                /** @description A closed course in a field of 1000 by 620 */
                                track: {
                                    x: number;
                                    y: number;
                                }[];
                                locked: boolean;
                            }[];
                            cars: components["schemas"]["OwnedCar"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Set a race up
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        style?: "normal" | "careful" | "aggressive";
                        /** @description The model of one of the driver's cars */
                        car: string;
                        /** @description The map's name */
                        map: string;
                        /** @description Its drivers take the wheel themselves, all at the same time */
                        live?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/quick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let the driver race the house drivers at once
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        style?: "normal" | "careful" | "aggressive";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/driven": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a Quick Race, to drive it
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The model of one of the driver's cars. Without it, their best for the map */
                        car?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/inputs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A Quick Race's inputs, for its replay
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            inputs: [
                                number,
                                number,
                                number
                            ][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Send what was pressed in a Quick Race, and get the result
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Runs of [ticks, steer, pedals] from the first light: steer from -100 (left) to 100, pedals 1 for gas plus 2 for brake plus 4 for the assists */
                        inputs: [
                            number,
                            number,
                            number
                        ][];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A race
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Join a race
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        style?: "normal" | "careful" | "aggressive";
                        /** @description The model of one of the driver's cars */
                        car: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set up the rematch, or join it
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        style?: "normal" | "careful" | "aggressive";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run the race and pay out, or call a live one to the grid (its creator)
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave; the creator's leaving cancels the race, or gives up a Quick Race
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/races/{id}/house-drivers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Fill the grid to six (its creator)
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Race"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/cars/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The cars for sale
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "model" | "price" | "level" | "engine" | "wheels" | "turbo";
                    /** @description Part of the model */
                    q?: string;
                    /** @description Those open at the driver's level, or also within their money */
                    only?: "unlocked" | "affordable";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["ShopCar"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/cars/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A car for sale
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ShopCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Edit a car
         * @description For moderators and admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        model: string;
                        price: number;
                        engineLevel: number;
                        wheelsLevel: number;
                        turbo: number;
                        levelRequired?: number;
                        /** @description A new picture, from POST /api/images; without one the car keeps its own */
                        imageId?: string;
                        /** @description Draws the car from its name, in place of its picture */
                        drawn?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ShopCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/cars/{id}/buy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Buy a car
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The price that the driver saw. Any other gets 409 racer/price-changed */
                        price?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OwnedCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/racer/maps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The maps, for drivers
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "name" | "level";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                name: string;
                                prizes: number[];
                                respectGiven: number[];
                                damageToTake: number;
                                levelRequired: number;
                                laps: number;
                                twistiness: number;
                                /** @enum {string} */
                                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                                /** @description A closed course in a field of 1000 by 620 */
                                track: {
                                    x: number;
                                    y: number;
                                }[];
                                locked: boolean;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/cars/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a new car takes
         * @description For moderators and admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Of the body, as JSON Schema */
                            schema: {
                                [key: string]: unknown;
                            };
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a car
         * @description For moderators and admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        model: string;
                        price: number;
                        engineLevel: number;
                        wheelsLevel: number;
                        turbo: number;
                        levelRequired?: number;
                        /** @description An upload from POST /api/images; without one the car is drawn */
                        imageId?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ShopCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/maps/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The maps
         * @description For moderators and admins.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "name" | "level";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["RaceMap"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/maps/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A map
         * @description For moderators and admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RaceMap"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/maps/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a new map takes
         * @description For moderators and admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Of the body, as JSON Schema */
                            schema: {
                                [key: string]: unknown;
                            };
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Add a map
         * @description For moderators and admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        prizes: number[];
                        respectGiven: number[];
                        damageToTake: number;
                        levelRequired?: number;
                        laps?: number;
                        twistiness?: number;
                        /** @enum {string} */
                        scenery?: "meadow" | "desert" | "snow" | "night" | "coast";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RaceMap"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/shop/cars/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a car
         * @description For admins.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/maps/{id}/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a map
         * @description For admins.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The driver, with recent races
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            username: string;
                            money: number;
                            respect: number;
                            level: number;
                            nextLevelAt: number;
                            /** @description Equal respect shares one */
                            rank: number;
                            busyUntil: string | null;
                            job: {
                                id: string;
                                name: string;
                                money: number;
                                busyHours: number;
                                leftMs: number;
                            } | null;
                            waitingIn: {
                                raceId: string;
                                model: string;
                                /** @enum {boolean} */
                                isRunning?: true;
                            } | null;
                            /** @description Of those that count */
                            racesLeftToday: number;
                            /** @description The rivals' ids, in each of today's friendlies that paid in full */
                            friendlies: string[][];
                            /** @description What races that are still on show have paid, for a page that does not want to give it away */
                            onShow: {
                                raceId: string;
                                leftMs: number;
                                prize: number;
                                respect: number;
                            }[];
                            recentRaces: components["schemas"]["RaceSummary"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/racer/driver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The driver alone
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Driver"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every change of money
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                amount: number;
                                reason: string;
                                reference: string;
                                /** Format: date-time */
                                date: string;
                                /** @description After this row */
                                balance: number;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/jobs/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The jobs
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "busyHours" | "money" | "name";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Job"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/jobs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Start a job
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Driver"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/jobs/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Quit the job, unpaid unless its time is up
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Driver"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile/cars": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The garage
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date" | "model" | "price";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["OwnedCar"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile/cars/{model}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One of the driver's cars
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    model: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OwnedCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile/cars/{model}/repair": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Repair a car
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    model: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The price that the driver saw. Any other gets 409 racer/price-changed */
                        price?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OwnedCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile/cars/{model}/upgrade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Raise a part one step
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    model: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The price that the driver saw. Any other gets 409 racer/price-changed */
                        price?: number;
                        /** @enum {string} */
                        part: "engine" | "wheels" | "turbo";
                        /** @description The level after the step, so that a repeated request buys only one */
                        to?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["OwnedCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profile/cars/{model}/sell": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Sell a car
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    model: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The price that the driver saw. Any other gets 409 racer/price-changed */
                        price?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Driver"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/user-tracks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The tracks that members have published */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                    /** @description Words of the name */
                    q?: string;
                    /** @description A member's id */
                    maker?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["UserTrack"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Publish a track, with a lap of it in the house car
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** @description A track as its maker drew it */
                        layout: {
                            /** @enum {string} */
                            scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                            /** @enum {number} */
                            width: 12 | 15 | 18;
                            /** @description A closed loop, in metres with y downwards. The lap starts and ends at the first */
                            points: {
                                x: number;
                                y: number;
                                /**
                                 * @description Of the stretch to the next point
                                 * @enum {string}
                                 */
                                surface: "asphalt" | "gravel" | "ice";
                                pad?: {
                                    /** @description How far along that stretch */
                                    at: number;
                                    /** @enum {string} */
                                    lane: "middle" | "left" | "right";
                                };
                            }[];
                        };
                        /** @description Runs of [ticks, steer, pedals]: steer from -100 (left) to 100, pedals 1 for gas plus 2 for brake */
                        inputs: [
                            number,
                            number,
                            number
                        ][];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Track"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/user-tracks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a track, as its maker or a moderator
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tracks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The twelve tracks */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "position";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Track"][];
                            page: number;
                            size: number;
                            total: number;
                            /** @description The caller's on these tracks, up to four on each */
                            medalsWon: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tracks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A track */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    /** @description A listed track's id, daily, daily-YYYY-MM-DD, or map- and a race map's id */
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Track"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tracks/{id}/times": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each player's best time */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "place";
                    class?: "house" | "garage";
                    /** @description Of the track; by default today's */
                    version?: number;
                    /** @description Of the physics; by default what that class drives with today */
                    physics?: number;
                };
                header?: never;
                path: {
                    /** @description A listed track's id, daily, daily-YYYY-MM-DD, or map- and a race map's id */
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["TrackTime"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tracks/{id}/times/{driveId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Strike a time. The player's next best takes its place
         * @description For moderators and admins.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    /** @description A listed track's id, daily, daily-YYYY-MM-DD, or map- and a race map's id */
                    id: string;
                    driveId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tracks/{id}/rivals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ghosts that the caller might chase */
        get: {
            parameters: {
                query?: {
                    class?: "house" | "garage";
                };
                header?: never;
                path: {
                    /** @description A listed track's id, daily, daily-YYYY-MM-DD, or map- and a race map's id */
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The caller's */
                            best: components["schemas"]["TrackTime"] | null;
                            /** @description The next quicker one; the slowest, for a caller with no time */
                            above: components["schemas"]["TrackTime"] | null;
                            record: components["schemas"]["TrackTime"] | null;
                            /** @description null once the caller has all four */
                            nextMedal: ("bronze" | "silver" | "gold" | "author") | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/tracks/{id}/ghosts/{medal}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ghost of a lap that wins a medal */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    /** @description A listed track's id, daily, daily-YYYY-MM-DD, or map- and a race map's id */
                    id: string;
                    medal: "bronze" | "silver" | "gold" | "author";
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Ghost"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/drives": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a drive
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Give one of track, attempt and race */
                        track?: string;
                        /** @description With a track: the model of a car in the garage. Without it, the house car */
                        car?: string;
                        /** @description The gameId of an attempt in an event or at a party */
                        attempt?: string;
                        /** @description A race that the caller waits in, for a qualifying lap in the house car */
                        race?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Its id */
                            track: string;
                            /** @description The track's */
                            version: number;
                            /** @description Their version */
                            physics: number;
                            /** @enum {string} */
                            class: "house" | "garage";
                            car: components["schemas"]["DrivenCar"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/drives/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Send what was pressed, and get the time
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Runs of [ticks, steer, pedals]: steer from -100 (left) to 100, pedals 1 for gas plus 2 for brake */
                        inputs: [
                            number,
                            number,
                            number
                        ][];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["DriveResult"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/drives/{id}/ghost": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where a drive's car was */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Ghost"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/attempts/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An attempt in an event or at a party */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["TimeTrialAttempt"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/racer/attempts/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End an attempt now, as it stands
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["TimeTrialAttempt"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/highlights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The latest and the top rated cars */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            latest: components["schemas"]["RatedCar"][];
                            topRated: components["schemas"]["RatedCar"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cars": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The rated cars
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "name" | "score" | "weekend" | "daily" | "count" | "date" | "top";
                    /** @description Words that its brand, model and trims must contain */
                    q?: string;
                    brand?: string;
                    /** @description The brands that begin so, unless it is a whole brand */
                    brandStart?: string;
                    minScore?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["RatedCar"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/onecar/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A car and its ratings
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date" | "score" | "year";
                    /** @description 0 for the ratings without one */
                    year?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            brand: string;
                            model: string;
                            /** @description Its ratings' photos, the newest 60. Add /thumbnail for a small one */
                            image: string[];
                            /**
                             * @description How it is drawn where it has no photo
                             * @enum {string}
                             */
                            body: "hatch" | "bubble" | "sedan" | "estate" | "suv" | "van" | "pickup" | "coupe" | "muscle" | "roadster" | "wedge" | "prototype";
                            /** @enum {string} */
                            bodySource: "moderator" | "known" | "chosen" | "guessed";
                            ratingCount: number;
                            average: {
                                weekend: {
                                    style: number;
                                    acceleration: number;
                                    handling: number;
                                    funfactor: number;
                                    coolfactor: number;
                                    totalweekend: number;
                                };
                                daily: {
                                    features: number;
                                    comfort: number;
                                    quality: number;
                                    practicality: number;
                                    value: number;
                                    totaldaily: number;
                                };
                                totalScore: number;
                            };
                            /** Format: date-time */
                            dateRated: string;
                            /** @description Whether the caller has rated it */
                            hasRated: boolean;
                            /** @description How many ratings scored 0 to 9, 10 to 19, and so on up to 90 to 100 */
                            spread: number[];
                            /** @description The figures of the year that was asked for, if it has ratings */
                            ofYear: {
                                year: number | null;
                                ratingCount: number;
                                average: {
                                    weekend: {
                                        style: number;
                                        acceleration: number;
                                        handling: number;
                                        funfactor: number;
                                        coolfactor: number;
                                        totalweekend: number;
                                    };
                                    daily: {
                                        features: number;
                                        comfort: number;
                                        quality: number;
                                        practicality: number;
                                        value: number;
                                        totaldaily: number;
                                    };
                                    totalScore: number;
                                };
                                /** @description How many ratings scored 0 to 9, 10 to 19, and so on up to 90 to 100 */
                                spread: number[];
                            } | null;
                            years: {
                                year: number | null;
                                count: number;
                            }[];
                            ratings: {
                                items: components["schemas"]["Rating"][];
                                page: number;
                                size: number;
                                total: number;
                            };
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Rename a car, or merge it into another
         * @description For moderators and admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        brand?: string;
                        /** @description A name that another car has merges this one into it */
                        model?: string;
                        /** @description The id of the car that takes this one's ratings */
                        mergeInto?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatedCar"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            collisions?: {
                                username: string;
                                year: number | null;
                                ratingIds: string[];
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/onecar/{id}/body": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Choose how a car is drawn (one of its raters, or a moderator)
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        body: "hatch" | "bubble" | "sedan" | "estate" | "suv" | "van" | "pickup" | "coupe" | "muscle" | "roadster" | "wedge" | "prototype";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatedCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brands/{brand}/models": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A brand's models
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    brand: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            models: string[];
                            /** @enum {string} */
                            source: "vpic" | "stale" | "built-in";
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/newrating": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The categories and the brands
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            categories: {
                                /** @enum {string} */
                                key: "style" | "acceleration" | "handling" | "funfactor" | "coolfactor" | "features" | "comfort" | "quality" | "practicality" | "value";
                                /** @enum {string} */
                                group: "weekend" | "daily";
                                label: string;
                                line: string;
                            }[];
                            brands: string[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Rate a car
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description In place of brand and model */
                        carId?: string;
                        brand?: string;
                        model?: string;
                        year?: number;
                        /** @description The version of the model, such as Type R */
                        trim?: string;
                        title: string;
                        description: string;
                        ratings: {
                            weekend: {
                                style: number;
                                acceleration: number;
                                handling: number;
                                funfactor: number;
                                coolfactor: number;
                            };
                            daily: {
                                features: number;
                                comfort: number;
                                quality: number;
                                practicality: number;
                                value: number;
                            };
                        };
                        /** @description Uploads from POST /api/images */
                        imageIds?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingWithCar"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description Of the rating that is in the way */
                            id?: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's ratings
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["RatingWithCar"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rating/{ratingID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A rating
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingWithCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change any part of one's rating
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description In place of brand and model */
                        carId?: string;
                        brand?: string;
                        model?: string;
                        /** @description null removes it */
                        year?: number | null;
                        /** @description null removes it */
                        trim?: string | null;
                        title?: string;
                        description?: string;
                        ratings?: {
                            weekend?: {
                                style?: number;
                                acceleration?: number;
                                handling?: number;
                                funfactor?: number;
                                coolfactor?: number;
                            };
                            daily?: {
                                features?: number;
                                comfort?: number;
                                quality?: number;
                                practicality?: number;
                                value?: number;
                            };
                        };
                        /** @description Uploads from POST /api/images */
                        imageIds?: string[];
                        /** @description The edit gets 409 unless this is the current one */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingWithCar"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description Of the rating that is in the way */
                            id?: string;
                            current?: components["schemas"]["RatingWithCar"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rating/edit/{ratingID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A rating, for its author
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingWithCar"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change any part of one's rating
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description In place of brand and model */
                        carId?: string;
                        brand?: string;
                        model?: string;
                        /** @description null removes it */
                        year?: number | null;
                        /** @description null removes it */
                        trim?: string | null;
                        title?: string;
                        description?: string;
                        ratings?: {
                            weekend?: {
                                style?: number;
                                acceleration?: number;
                                handling?: number;
                                funfactor?: number;
                                coolfactor?: number;
                            };
                            daily?: {
                                features?: number;
                                comfort?: number;
                                quality?: number;
                                practicality?: number;
                                value?: number;
                            };
                        };
                        /** @description Uploads from POST /api/images */
                        imageIds?: string[];
                        /** @description The edit gets 409 unless this is the current one */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingWithCar"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description Of the rating that is in the way */
                            id?: string;
                            current?: components["schemas"]["RatingWithCar"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/delete/{ratingID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a rating (its author, or a moderator)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rating/delete/{ratingID}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a rating (its author, or a moderator)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ratings/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's imports that can be undone
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                fileName: string;
                                created: number;
                                updated: number;
                                /** @enum {string} */
                                status: "done" | "unfinished" | "partly-undone";
                                /** Format: date-time */
                                dateCreated: string;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ratings/import/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Undo an import
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: {
                    /** @description true to go ahead although other people's comments are removed */
                    confirm?: string;
                };
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            removed: number;
                            restored: number;
                            /** @description Ratings that an edit or a later import has changed since */
                            kept: number;
                        };
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description How many of other people's comments the undo would remove */
                            comments?: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ratings/export.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's ratings, as a file that can be imported
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cars/table": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A part of the table of every car
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    /** @description The `next` of the part before */
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            rows: {
                                id: string;
                                brand: string;
                                model: string;
                                /** @description What a search looks in */
                                key: string;
                                /** @description A search looks in these too */
                                trims?: string;
                                sortKey: string;
                                /** @description Of its ratings */
                                count: number;
                                /** @description Of its ratings' marks: style, acceleration, handling, funfactor, coolfactor, features, comfort, quality, practicality, value */
                                sums: number[];
                            }[];
                            next: string | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/cars/table.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The table of every car, filtered and ranked, as CSV
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    q?: string;
                    brand?: string;
                    minScore?: number;
                    minCount?: number;
                    weights?: string;
                    by?: "name" | "mine" | "total" | "weekend" | "style" | "acceleration" | "handling" | "funfactor" | "coolfactor" | "daily" | "features" | "comfort" | "quality" | "practicality" | "value" | "count";
                    sort?: "asc" | "desc";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/onecar/{id}/insights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where a car's raters disagree, and similar cars
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How many ratings `splits` is taken from */
                            ratingCount: number;
                            /** @description The most disputed category first. Empty for a car with one rating */
                            splits: {
                                /** @enum {string} */
                                category: "style" | "acceleration" | "handling" | "funfactor" | "coolfactor" | "features" | "comfort" | "quality" | "practicality" | "value";
                                /** @description How many gave 0, 1, and so on */
                                votes: number[];
                                deviation: number;
                            }[];
                            /** @description The best first. Empty unless the ratings are of several */
                            trims: {
                                trim: string | null;
                                ratingCount: number;
                                totalScore: number;
                            }[];
                            similar: {
                                car: components["schemas"]["RatedCar"];
                                /** @description The usual gap between their marks */
                                distance: number;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{username}/taste": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A member's marks against everyone else's
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    username: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The cars that were looked at */
                            rated: number;
                            /** @description Those of them that others have rated too. The rest is about these */
                            shared: number;
                            categories: {
                                /** @enum {string} */
                                category: "style" | "acceleration" | "handling" | "funfactor" | "coolfactor" | "features" | "comfort" | "quality" | "practicality" | "value";
                                own: number;
                                club: number;
                            }[];
                            /** @description How much higher the member's totals are, on average */
                            gap: number;
                            higher: {
                                car: components["schemas"]["RatedCar"];
                                own: number;
                                club: number;
                            }[];
                            lower: {
                                car: components["schemas"]["RatedCar"];
                                own: number;
                                club: number;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rating/{ratingID}/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A rating's comments
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["RatingComment"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Comment on a rating
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    ratingID: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        text: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingComment"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shared-lists/{token}/comments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A shared list's comments
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path: {
                    token: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["RatingComment"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Comment on a shared list
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    token: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        text: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RatingComment"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/comments/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a comment (its author, or a moderator)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/comments/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * New comments on the caller's ratings
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The newest 20 */
                            comments: {
                                id: string;
                                ratingId: string | null;
                                /** @description For a comment on a shared list */
                                listId: string | null;
                                user: components["schemas"]["PublicUser"];
                                text: string;
                                /** Format: date-time */
                                date: string;
                                car: string;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/comments/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark comments as seen
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        ids: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            read: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's lists of cars
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                name: string;
                                /** @description The page that anyone can read, while it is shared */
                                link: string | null;
                                /** Format: date-time */
                                dateChanged: string;
                                length: number;
                                /** @description Up to three */
                                first: components["schemas"]["RatedCar"][];
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Start a list
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** @description true makes a link, and false ends it for good */
                        shared?: boolean;
                        /** @description Its first car */
                        carId?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lists/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One of the caller's lists
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Rename a list, share it, or make it private
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name?: string;
                        /** @description true makes a link, and false ends it for good */
                        shared?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a list (its owner, or a moderator while it is shared)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lists/{id}/cars": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put a car at the end of a list
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        carId: string;
                        note?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/lists/{id}/cars/{carId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Move a car in a list, or change its note
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    carId: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Counted from 1 */
                        place?: number;
                        note?: string;
                        /** @description The edit gets 409 unless this is the current note */
                        noteWas?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                409: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description As it is now */
                            note?: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Take a car off a list
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    carId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shared-lists/{token}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A list, for anyone who has its link */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    token: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CarList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/socket-says.mjs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The terminal client as one file, set to this server's address */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/socket-says/spread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many players have each best score, without names */
        get: {
            parameters: {
                query?: {
                    set?: "classic" | "alternative" | "numbers" | "arrows";
                    /** @description standard by default */
                    mode?: "standard" | "quick";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How many other players' best is 1 round, 2 rounds, and so on up to 20 or more */
                            bests: number[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/socket-says/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's finished games
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["SaysGame"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/socket-says/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A finished game, with its rounds
         * @description A guest may read their own games only. A match's id gives the caller's part in it.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SaysGame"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/offline-games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Open a game that was played with no network, for its inputs. It is not ranked, and unlocks nothing
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        mode: "classic" | "survival";
                        /**
                         * @description Survival ignores it
                         * @enum {string}
                         */
                        difficulty: "easy" | "normal" | "hard";
                        seed: number;
                        rulesVersion: number;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's finished games
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date" | "score";
                    /** @description Both, unless one is named */
                    mode?: "classic" | "survival";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: (components["schemas"]["ChaseResult"] | components["schemas"]["SurvivalResult"])[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Begin a game
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        mode?: "classic" | "survival";
                        /** @enum {string} */
                        difficulty?: "easy" | "normal" | "hard";
                        /**
                         * @description For survival; scout by default
                         * @enum {string}
                         */
                        character?: "scout" | "ember" | "bruno" | "wisp";
                        /**
                         * @description For survival; meadow by default
                         * @enum {string}
                         */
                        arena?: "meadow" | "graveyard" | "glacier";
                        /** @description For survival; 0 by default */
                        danger?: number;
                        /** @description Survival's daily run, which sets the character, the arena and the danger */
                        daily?: boolean;
                        /** @description If too many played games of this mode are unfinished, the oldest is deleted */
                        discardOldest?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            mode: "classic";
                            seed: number;
                            rulesVersion: number;
                        } | components["schemas"]["SurvivalRun"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/survival": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Survival for the caller: what is unlocked, best scores, the daily run, and unfinished runs */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SurvivalOverview"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A finished game with its inputs, or the caller's unfinished survival run or attempt in an event */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            mode: "classic";
                            score: number;
                            /** @description In seconds */
                            duration: number;
                            level: number;
                            /** @description The address of the screenshot, for its owner and moderators */
                            image: string | null;
                            /** Format: date-time */
                            date: string;
                            /** @description The event that it is an attempt in */
                            contestId: string | null;
                            /** @enum {string} */
                            difficulty: "easy" | "normal" | "hard";
                            catches: number;
                            seed: number;
                            rulesVersion: number;
                            /** @description Runs of [ticks, keys, aimX, aimY]. The keys add up 1 up, 2 down, 4 left, 8 right, and in survival 16 dash and 32, 64 or 128 for a pick, or all three for a reroll */
                            inputs: [
                                number,
                                number,
                                number,
                                number
                            ][];
                            player: components["schemas"]["PublicUser"] | null;
                            /** @description Only for the caller's own survival run or attempt in an event, while it waits to be played */
                            startedMsAgo?: number;
                        } | {
                            id: string;
                            /** @enum {string} */
                            mode: "survival";
                            /** @enum {string} */
                            character: "scout" | "ember" | "bruno" | "wisp";
                            /** @enum {string} */
                            arena: "meadow" | "graveyard" | "glacier";
                            /** @description Until the last boss comes */
                            minutes: number;
                            /** @description Each level adds a rule, and raises the score */
                            danger: number;
                            /** @description Those that its chests never hold */
                            lockedRelics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
                            daily: boolean;
                            /** @description The day whose daily run it is */
                            day: string | null;
                            score: number;
                            /** @description In seconds */
                            duration: number;
                            level: number;
                            /** @description The address of the screenshot, for its owner and moderators */
                            image: string | null;
                            /** Format: date-time */
                            date: string;
                            /** @description The event that it is an attempt in */
                            contestId: string | null;
                            ticks: number;
                            /**
                             * @description escaped: the last boss outlived the overtime. left: the inputs stopped first
                             * @enum {string}
                             */
                            ending: "won" | "died" | "escaped" | "left";
                            kills: number;
                            coins: number;
                            bosses: number;
                            dashes: number;
                            /** @description How often it stood still for a pick */
                            offers: number;
                            /** @description The longest that its player went without being hurt */
                            unhurtTicks: number;
                            relics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
                            weapons: {
                                /** @enum {string} */
                                id: "blaster" | "firegun" | "fist" | "laser" | "mines" | "spark" | "frost";
                                level: number;
                            }[];
                            /** @description The level of each */
                            passives: {
                                [key: string]: number;
                            };
                            /** @description By weapon, by the dash and by relics */
                            damage: {
                                [key: string]: number;
                            };
                            /** @description For a chart of the run */
                            samples: {
                                tick: number;
                                health: number;
                                level: number;
                                kills: number;
                                monsters: number;
                            }[];
                            /** @description The board that it went on */
                            board: string | null;
                            /** @description Its player's, once it was saved; for a daily run, on that day */
                            place: number | null;
                            /** @description It beat its player's best there */
                            isBest: boolean;
                            /** @description The characters and arenas that it opened for its player */
                            unlocked: ("scout" | "ember" | "bruno" | "wisp" | "meadow" | "graveyard" | "glacier")[];
                            /** @description Those that it completed */
                            feats: ("level" | "minutes" | "win" | "bosses" | "catches" | "dashes" | "kills" | "evolutions" | "chests" | "daily" | "coins" | "unhurt" | "arsenal" | "danger1" | "danger2" | "danger3" | "danger4" | "danger5" | "arenas" | "characters" | "everyEvolution" | "everyRelic" | "noRelics" | "quickWin" | "score")[];
                            seed: number;
                            rulesVersion: number;
                            /** @description Runs of [ticks, keys, aimX, aimY]. The keys add up 1 up, 2 down, 4 left, 8 right, and in survival 16 dash and 32, 64 or 128 for a pick, or all three for a reroll */
                            inputs: [
                                number,
                                number,
                                number,
                                number
                            ][];
                            player: components["schemas"]["PublicUser"] | null;
                            /** @description Only for the caller's own survival run or attempt in an event, while it waits to be played */
                            startedMsAgo?: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Send what was pressed, and get the score
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Runs of [ticks, keys, aimX, aimY]. The keys add up 1 up, 2 down, 4 left, 8 right, and in survival 16 dash and 32, 64 or 128 for a pick, or all three for a reroll */
                        inputs: [
                            number,
                            number,
                            number,
                            number
                        ][];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ChaseResult"] | components["schemas"]["SurvivalResult"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete one of the caller's games
         * @description For anyone who is logged in, guests too.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/games/{id}/inputs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Send the next part of a run in an event or at a party, which then counts even if its end is lost
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: {
                    /** @description The tick at which these inputs begin */
                    from?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Runs of [ticks, keys, aimX, aimY]. The keys add up 1 up, 2 down, 4 left, 8 right, and in survival 16 dash and 32, 64 or 128 for a pick, or all three for a reroll */
                        inputs: [
                            number,
                            number,
                            number,
                            number
                        ][];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How much of the run the server has, and so where the next part begins */
                            ticks: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/games/{id}/played": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say that an unfinished game has been played, so that newer ones never push it out
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quizzes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's quizzes, the built-in ones, and those that others share
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                    /** @description Words of the title */
                    q?: string;
                    source?: "own" | "builtIn" | "shared";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["QuizSummary"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Write a quiz
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        title: string;
                        questions: components["schemas"]["QuizQuestionInput"][];
                        /** @description Every member can then read, host and copy it */
                        shared?: boolean;
                        /** @description Takes unfinished questions too, and leaves the questions out of the reply */
                        draft?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Quiz"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quizzes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A quiz, with its answers
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Quiz"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change or share a quiz. What is left out stays
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        title?: string;
                        questions?: components["schemas"]["QuizQuestionInput"][];
                        /** @description Every member can then read, host and copy it */
                        shared?: boolean;
                        /** @description Takes unfinished questions too, and leaves the questions out of the reply */
                        draft?: boolean;
                        /** @description The one that was read. Any other is a 409 */
                        version: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Quiz"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a quiz. Past results stay
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quizzes/{id}/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a private copy of a quiz
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Quiz"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quiz-pictures/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture of a built-in quiz, as SVG */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quizzes/{id}/export.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A quiz, as a sheet that can be imported
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quizzes/{id}/export.zip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A quiz with its pictures, as a file that can be imported
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/word-lists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's lists, the latest first
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    kind?: "words" | "prompts" | "categories";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                /** @enum {string} */
                                kind: "words" | "prompts" | "categories";
                                title: string;
                                count: number;
                                /** Format: date-time */
                                changedAt: string;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Save a pasted list of words, prompts or categories
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "words" | "prompts" | "categories";
                        /** @description Without one, it is named after its first items */
                        title?: string;
                        /** @description As it was pasted: an item to a line or a cell, and for words also between commas */
                        text: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            kind: "words" | "prompts" | "categories";
                            title: string;
                            count: number;
                            /** Format: date-time */
                            changedAt: string;
                            /** @description What was left out of the text, up to 50 items */
                            skipped: {
                                text: string;
                                /** @enum {string} */
                                reason: "heading" | "repeat" | "too-long" | "too-many";
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/word-lists/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A list, with its items
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["WordList"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change a list. What is left out stays
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Without one, it is named after its first items */
                        title?: string;
                        /** @description As it was pasted: an item to a line or a cell, and for words also between commas */
                        text?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            kind: "words" | "prompts" | "categories";
                            title: string;
                            count: number;
                            /** Format: date-time */
                            changedAt: string;
                            /** @description What was left out of the text, up to 50 items */
                            skipped: {
                                text: string;
                                /** @enum {string} */
                                reason: "heading" | "repeat" | "too-long" | "too-many";
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a list
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A match, as the caller sees it: a player, the host or the screen */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Match"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/attachments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Large things that a view refers to, such as drawings */
        get: {
            parameters: {
                query?: {
                    /** @description Parted by commas */
                    keys?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description By key. One that the caller may not have is left out */
                            items: {
                                [key: string]: unknown;
                            };
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each player by each question (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MatchReport"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/report.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The report, as CSV (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act in the current phase
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The step that this is meant for */
                        step: number;
                        action: string;
                        value?: unknown;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Match"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/next": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End that phase (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The step that this is meant for */
                        step: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Match"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop the clock (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Match"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/matches/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the clock again (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Match"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/live/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A live room: its game, seats and status */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["LiveRoom"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/live/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The inputs and the outcome of a live room that has ended */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["LiveReplay"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/formats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways to play an event, or a party's round */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "position";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Format"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/contests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The contest that a game's contestId names */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Contest"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The events */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "closesAt";
                    status?: "upcoming" | "open" | "closed" | "cancelled";
                    official?: string;
                    /** @description Only that group's. Without it, those for everyone and for the caller's groups */
                    groupId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Event"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Hold an event
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        title: string;
                        /** @description One of GET /api/formats */
                        format: string;
                        options?: {
                            [key: string]: unknown;
                        };
                        /** @description Now, by default */
                        opensAt?: string;
                        closesAt: string;
                        /** @description For each player; 1 by default. The best counts */
                        attempts?: number;
                        /** @description Dollars for first place, second and so on. Only from an admin */
                        prizes?: number[];
                        /** @description null ends the series */
                        repeat?: ("daily" | "weekly") | null;
                        /** @description Puts it on the home page. Only from staff */
                        official?: boolean;
                        /** @description A group that the caller leads, for which alone it then is. null opens it to all */
                        groupId?: string | null;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Event"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An event */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Event"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Edit an event (its holder, or staff)
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        title?: string;
                        /** @description One of GET /api/formats */
                        format?: string;
                        options?: {
                            [key: string]: unknown;
                        };
                        /** @description Now, by default */
                        opensAt?: string;
                        closesAt?: string;
                        /** @description For each player; 1 by default. The best counts */
                        attempts?: number;
                        /** @description Dollars for first place, second and so on. Only from an admin */
                        prizes?: number[];
                        /** @description null ends the series */
                        repeat?: ("daily" | "weekly") | null;
                        /** @description Puts it on the home page. Only from staff */
                        official?: boolean;
                        /** @description A group that the caller leads, for which alone it then is. null opens it to all */
                        groupId?: string | null;
                        /** @description Of the event that was edited; 409 if it has changed since */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Event"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Cancel an event (its holder, or staff)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Event"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End an event now (its holder, or staff)
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Event"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/admissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let in a player whose account is too new (its holder, or staff)
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        username: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Event"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/entries/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Strike a player's entry
         * @description For moderators and admins.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    userId: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What has opened, and where the caller was overtaken or has won
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            notices: {
                                /** @description The same for as long as it says the same */
                                id: string;
                                /** @enum {string} */
                                kind: "opened" | "overtaken" | "won";
                                text: string;
                                link: string;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start an attempt, or get the one in progress
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            gameId: string;
                            /** @description The page where it is played */
                            link: string;
                        };
                    };
                };
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            gameId: string;
                            /** @description The page where it is played */
                            link: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An event's standings, best first */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "place";
                    /** @description In place of page: the page that holds the caller */
                    around?: "me";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Standing"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An event's standings, as CSV */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each player by each question (its holder, or staff)
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MatchReport"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}/report.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The report, as CSV (its holder, or staff)
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/events/{id}.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An event, as a calendar file */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The seasons */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Season"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Start a season
         * @description For moderators and admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        title: string;
                        eventIds?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Season"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seasons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A season */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Season"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Edit a season
         * @description For moderators and admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        title?: string;
                        eventIds?: string[];
                        /** @description Of the season that was edited; 409 if it has changed since */
                        version?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Season"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seasons/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a season, which gives its trophies
         * @description For moderators and admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Season"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seasons/{id}/standings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A season's table, best first */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "place";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["SeasonStanding"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seasons/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A season's table, as CSV */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{username}/trophies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A player's first three places in events and seasons */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path: {
                    username: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Trophy"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{id}/homework": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each member by a page of the group's events (a leader)
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "closesAt";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Homework"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{id}/homework.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The latest 200 of them, as CSV (a leader)
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's duels
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                    status?: "open" | "over";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Duel"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Challenge someone
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description One of GET /api/formats that is not partyOnly */
                        format: string;
                        options?: {
                            [key: string]: unknown;
                        };
                        /** @description Without it, the first to open the link takes the duel */
                        opponentId?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Its page, to send to the opponent */
                            url: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A duel. Reading it takes nothing */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Duel"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        /**
         * Withdraw a duel (its challenger)
         * @description For anyone who is logged in, guests too.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duels/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a duel that names no opponent, to play it later
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duels/{id}/attempts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the caller's game, or get the one in progress. It takes a duel that names no opponent
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            gameId: string;
                            /** @description The page where it is played */
                            link: string;
                        };
                    };
                };
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            gameId: string;
                            /** @description The page where it is played */
                            link: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duels/{id}/decline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decline a duel, or give its link back (its opponent)
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/duels/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Challenge the same player again, or get the rematch that there is
         * @description For anyone who is logged in, guests too.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Its page, to send to the opponent */
                            url: string;
                        };
                    };
                };
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Its page, to send to the opponent */
                            url: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{username}/duels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's record against a player
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    username: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            user: {
                                id: string;
                                username: string;
                                /** @description A guest's name from a party. Show it in place of the username */
                                nickname?: string;
                                /** @description The address of the user's picture */
                                image: string;
                                guest: boolean;
                            };
                            /** @description The caller's */
                            wins: number;
                            losses: number;
                            ties: number;
                            /** @description The caller has blocked them */
                            blocked: boolean;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Those whom the caller has blocked
         * @description For anyone who is logged in, guests too.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                user: {
                                    id: string;
                                    username: string;
                                    /** @description A guest's name from a party. Show it in place of the username */
                                    nickname?: string;
                                    /** @description The address of the user's picture */
                                    image: string;
                                    guest: boolean;
                                };
                                /** Format: date-time */
                                date: string;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/blocks/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Take no duels from a player
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    userId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Unblock a player
         * @description For anyone who is logged in, guests too.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    userId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The parties that the caller has hosted or joined
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                /** Format: date-time */
                                date: string;
                                /** @enum {string} */
                                status: "lobby" | "playing" | "ended";
                                code: string;
                                hosting: boolean;
                                /** @enum {string} */
                                seat: "playing" | "watching" | "left" | "removed";
                                nickname: string | null;
                                points: number;
                                rounds: number;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Host a party
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        playlist?: {
                            format: string;
                            options?: {
                                [key: string]: unknown;
                            };
                            seconds?: number;
                            /** @description The round has places, and gives no points */
                            practice?: boolean;
                        }[];
                        /** @description Staff only. Lets the code admit guests where sign-up needs a code or is closed */
                        admitGuests?: boolean;
                        /** @description One of the host's groups, for which alone the party then is. null opens it to all */
                        groupId?: string | null;
                        /** @description Deals the room into 2 to 12 even teams, afresh each time that it is sent. 0 ends the teams */
                        teams?: number;
                        /** @description Players may change their own team between rounds */
                        teamChoice?: boolean;
                        /**
                         * @description `generated` gives every player a friendly name, at once, unless the host has named them
                         * @enum {string}
                         */
                        nicknames?: "chosen" | "generated";
                        /**
                         * @description With `top`, the screen and the players get only the first five, and each player their own place
                         * @enum {string}
                         */
                        ranking?: "all" | "top";
                        /** @description For adults: in nicknames, and in what players write */
                        allowRudeWords?: boolean;
                        /** @description On, unless this turns them off */
                        reactions?: boolean;
                        /** @description false keeps the pages from inviting guests to sign up */
                        inviteSignUp?: boolean;
                        /** @description Of the big screen and the games' built-in words. At first it is the host's own */
                        language?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A party (its host and players)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: {
                    /** @description Only the last round has standings, and all but the host get only the leaders' rows and their own */
                    brief?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Change a party's settings or teams, or hand over (the host); or take over from a host who is away
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        playlist?: {
                            format: string;
                            options?: {
                                [key: string]: unknown;
                            };
                            seconds?: number;
                            /** @description The round has places, and gives no points */
                            practice?: boolean;
                        }[];
                        /** @description Staff only. Lets the code admit guests where sign-up needs a code or is closed */
                        admitGuests?: boolean;
                        /** @description One of the host's groups, for which alone the party then is. null opens it to all */
                        groupId?: string | null;
                        /** @description Deals the room into 2 to 12 even teams, afresh each time that it is sent. 0 ends the teams */
                        teams?: number;
                        /** @description Players may change their own team between rounds */
                        teamChoice?: boolean;
                        /**
                         * @description `generated` gives every player a friendly name, at once, unless the host has named them
                         * @enum {string}
                         */
                        nicknames?: "chosen" | "generated";
                        /**
                         * @description With `top`, the screen and the players get only the first five, and each player their own place
                         * @enum {string}
                         */
                        ranking?: "all" | "top";
                        /** @description For adults: in nicknames, and in what players write */
                        allowRudeWords?: boolean;
                        /** @description On, unless this turns them off */
                        reactions?: boolean;
                        /** @description false keeps the pages from inviting guests to sign up */
                        inviteSignUp?: boolean;
                        /** @description Of the big screen and the games' built-in words. At first it is the host's own */
                        language?: string;
                        locked?: boolean;
                        /** @description Hides everything on the big screen, until it is false again */
                        curtain?: boolean;
                        hostId?: string;
                        /** @description For the links and the QR code: one of the party's addresses */
                        origin?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete an ended party with its games, and the guests who did nothing else (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/addresses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The addresses that the QR code can name (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                origin: string;
                                /** @description The name of the machine's interface */
                                network: string | null;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a round (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Without one, the round is the playlist's first that can be played now, and those before it are dropped */
                        format?: string;
                        options?: {
                            [key: string]: unknown;
                        };
                        seconds?: number;
                        /** @description The round has places, and gives no points */
                        practice?: boolean;
                        /** @description The round waits, with the status `briefing`, until the host starts it. Send it for a format that is not in `briefed` */
                        briefing?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            format: string;
                            options: {
                                [key: string]: unknown;
                            };
                            seconds: number;
                            /** @description It gives no points */
                            practice: boolean;
                            /** @description The format's */
                            title: string;
                            /** @description The contestId of its games */
                            id: string;
                            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
                            matchId: string | null;
                            /** @description Likewise, where that game is played in a live room */
                            liveRoomId: string | null;
                            /** @description Its match has one, for the host */
                            hasReport: boolean;
                            number: number;
                            /** @description Empty for a game that the site no longer has */
                            feature: string;
                            /** @description In a sentence */
                            rules: string;
                            rulesText: components["schemas"]["Translatable"];
                            columns: components["schemas"]["ResultColumn"][];
                            /** @description The score of a perfect game, where there is one */
                            goal: number | null;
                            /** @description Last one standing: a player who is no longer playing is out */
                            knockout: boolean;
                            /** @description The points for first place */
                            worth: number;
                            /** @enum {string} */
                            status: "briefing" | "running" | "ended";
                            /** @description During the briefing: how many players have tapped Ready */
                            readyCount: number;
                            /** @description false for a game that runs in the browser */
                            pausable: boolean;
                            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
                            paused: boolean;
                            /** @description While it is paused, unless it is a match: the time that it has left */
                            leftMs: number | null;
                            /** @description It ended with no standings and no points */
                            skipped: boolean;
                            /** @description Once it is final, by team: the mean points of the members who took part */
                            teamPoints: {
                                [key: string]: number;
                            };
                            /** @description Its points have been given. That can take a few seconds after its end */
                            final: boolean;
                            /**
                             * Format: date-time
                             * @description During the briefing, this and `endsAt` are days away
                             */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description Best first */
                            standings: components["schemas"]["RoundStanding"][];
                            party: components["schemas"]["Party"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the briefing, and begin the countdown (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            format: string;
                            options: {
                                [key: string]: unknown;
                            };
                            seconds: number;
                            /** @description It gives no points */
                            practice: boolean;
                            /** @description The format's */
                            title: string;
                            /** @description The contestId of its games */
                            id: string;
                            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
                            matchId: string | null;
                            /** @description Likewise, where that game is played in a live room */
                            liveRoomId: string | null;
                            /** @description Its match has one, for the host */
                            hasReport: boolean;
                            number: number;
                            /** @description Empty for a game that the site no longer has */
                            feature: string;
                            /** @description In a sentence */
                            rules: string;
                            rulesText: components["schemas"]["Translatable"];
                            columns: components["schemas"]["ResultColumn"][];
                            /** @description The score of a perfect game, where there is one */
                            goal: number | null;
                            /** @description Last one standing: a player who is no longer playing is out */
                            knockout: boolean;
                            /** @description The points for first place */
                            worth: number;
                            /** @enum {string} */
                            status: "briefing" | "running" | "ended";
                            /** @description During the briefing: how many players have tapped Ready */
                            readyCount: number;
                            /** @description false for a game that runs in the browser */
                            pausable: boolean;
                            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
                            paused: boolean;
                            /** @description While it is paused, unless it is a match: the time that it has left */
                            leftMs: number | null;
                            /** @description It ended with no standings and no points */
                            skipped: boolean;
                            /** @description Once it is final, by team: the mean points of the members who took part */
                            teamPoints: {
                                [key: string]: number;
                            };
                            /** @description Its points have been given. That can take a few seconds after its end */
                            final: boolean;
                            /**
                             * Format: date-time
                             * @description During the briefing, this and `endsAt` are days away
                             */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description Best first */
                            standings: components["schemas"]["RoundStanding"][];
                            party: components["schemas"]["Party"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop the round's clock (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            format: string;
                            options: {
                                [key: string]: unknown;
                            };
                            seconds: number;
                            /** @description It gives no points */
                            practice: boolean;
                            /** @description The format's */
                            title: string;
                            /** @description The contestId of its games */
                            id: string;
                            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
                            matchId: string | null;
                            /** @description Likewise, where that game is played in a live room */
                            liveRoomId: string | null;
                            /** @description Its match has one, for the host */
                            hasReport: boolean;
                            number: number;
                            /** @description Empty for a game that the site no longer has */
                            feature: string;
                            /** @description In a sentence */
                            rules: string;
                            rulesText: components["schemas"]["Translatable"];
                            columns: components["schemas"]["ResultColumn"][];
                            /** @description The score of a perfect game, where there is one */
                            goal: number | null;
                            /** @description Last one standing: a player who is no longer playing is out */
                            knockout: boolean;
                            /** @description The points for first place */
                            worth: number;
                            /** @enum {string} */
                            status: "briefing" | "running" | "ended";
                            /** @description During the briefing: how many players have tapped Ready */
                            readyCount: number;
                            /** @description false for a game that runs in the browser */
                            pausable: boolean;
                            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
                            paused: boolean;
                            /** @description While it is paused, unless it is a match: the time that it has left */
                            leftMs: number | null;
                            /** @description It ended with no standings and no points */
                            skipped: boolean;
                            /** @description Once it is final, by team: the mean points of the members who took part */
                            teamPoints: {
                                [key: string]: number;
                            };
                            /** @description Its points have been given. That can take a few seconds after its end */
                            final: boolean;
                            /**
                             * Format: date-time
                             * @description During the briefing, this and `endsAt` are days away
                             */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description Best first */
                            standings: components["schemas"]["RoundStanding"][];
                            party: components["schemas"]["Party"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the round's clock again (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            format: string;
                            options: {
                                [key: string]: unknown;
                            };
                            seconds: number;
                            /** @description It gives no points */
                            practice: boolean;
                            /** @description The format's */
                            title: string;
                            /** @description The contestId of its games */
                            id: string;
                            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
                            matchId: string | null;
                            /** @description Likewise, where that game is played in a live room */
                            liveRoomId: string | null;
                            /** @description Its match has one, for the host */
                            hasReport: boolean;
                            number: number;
                            /** @description Empty for a game that the site no longer has */
                            feature: string;
                            /** @description In a sentence */
                            rules: string;
                            rulesText: components["schemas"]["Translatable"];
                            columns: components["schemas"]["ResultColumn"][];
                            /** @description The score of a perfect game, where there is one */
                            goal: number | null;
                            /** @description Last one standing: a player who is no longer playing is out */
                            knockout: boolean;
                            /** @description The points for first place */
                            worth: number;
                            /** @enum {string} */
                            status: "briefing" | "running" | "ended";
                            /** @description During the briefing: how many players have tapped Ready */
                            readyCount: number;
                            /** @description false for a game that runs in the browser */
                            pausable: boolean;
                            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
                            paused: boolean;
                            /** @description While it is paused, unless it is a match: the time that it has left */
                            leftMs: number | null;
                            /** @description It ended with no standings and no points */
                            skipped: boolean;
                            /** @description Once it is final, by team: the mean points of the members who took part */
                            teamPoints: {
                                [key: string]: number;
                            };
                            /** @description Its points have been given. That can take a few seconds after its end */
                            final: boolean;
                            /**
                             * Format: date-time
                             * @description During the briefing, this and `endsAt` are days away
                             */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description Best first */
                            standings: components["schemas"]["RoundStanding"][];
                            party: components["schemas"]["Party"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the round now (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            format: string;
                            options: {
                                [key: string]: unknown;
                            };
                            seconds: number;
                            /** @description It gives no points */
                            practice: boolean;
                            /** @description The format's */
                            title: string;
                            /** @description The contestId of its games */
                            id: string;
                            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
                            matchId: string | null;
                            /** @description Likewise, where that game is played in a live room */
                            liveRoomId: string | null;
                            /** @description Its match has one, for the host */
                            hasReport: boolean;
                            number: number;
                            /** @description Empty for a game that the site no longer has */
                            feature: string;
                            /** @description In a sentence */
                            rules: string;
                            rulesText: components["schemas"]["Translatable"];
                            columns: components["schemas"]["ResultColumn"][];
                            /** @description The score of a perfect game, where there is one */
                            goal: number | null;
                            /** @description Last one standing: a player who is no longer playing is out */
                            knockout: boolean;
                            /** @description The points for first place */
                            worth: number;
                            /** @enum {string} */
                            status: "briefing" | "running" | "ended";
                            /** @description During the briefing: how many players have tapped Ready */
                            readyCount: number;
                            /** @description false for a game that runs in the browser */
                            pausable: boolean;
                            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
                            paused: boolean;
                            /** @description While it is paused, unless it is a match: the time that it has left */
                            leftMs: number | null;
                            /** @description It ended with no standings and no points */
                            skipped: boolean;
                            /** @description Once it is final, by team: the mean points of the members who took part */
                            teamPoints: {
                                [key: string]: number;
                            };
                            /** @description Its points have been given. That can take a few seconds after its end */
                            final: boolean;
                            /**
                             * Format: date-time
                             * @description During the briefing, this and `endsAt` are days away
                             */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description Best first */
                            standings: components["schemas"]["RoundStanding"][];
                            party: components["schemas"]["Party"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/skip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the round with no standings and no points (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            format: string;
                            options: {
                                [key: string]: unknown;
                            };
                            seconds: number;
                            /** @description It gives no points */
                            practice: boolean;
                            /** @description The format's */
                            title: string;
                            /** @description The contestId of its games */
                            id: string;
                            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
                            matchId: string | null;
                            /** @description Likewise, where that game is played in a live room */
                            liveRoomId: string | null;
                            /** @description Its match has one, for the host */
                            hasReport: boolean;
                            number: number;
                            /** @description Empty for a game that the site no longer has */
                            feature: string;
                            /** @description In a sentence */
                            rules: string;
                            rulesText: components["schemas"]["Translatable"];
                            columns: components["schemas"]["ResultColumn"][];
                            /** @description The score of a perfect game, where there is one */
                            goal: number | null;
                            /** @description Last one standing: a player who is no longer playing is out */
                            knockout: boolean;
                            /** @description The points for first place */
                            worth: number;
                            /** @enum {string} */
                            status: "briefing" | "running" | "ended";
                            /** @description During the briefing: how many players have tapped Ready */
                            readyCount: number;
                            /** @description false for a game that runs in the browser */
                            pausable: boolean;
                            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
                            paused: boolean;
                            /** @description While it is paused, unless it is a match: the time that it has left */
                            leftMs: number | null;
                            /** @description It ended with no standings and no points */
                            skipped: boolean;
                            /** @description Once it is final, by team: the mean points of the members who took part */
                            teamPoints: {
                                [key: string]: number;
                            };
                            /** @description Its points have been given. That can take a few seconds after its end */
                            final: boolean;
                            /**
                             * Format: date-time
                             * @description During the briefing, this and `endsAt` are days away
                             */
                            startsAt: string;
                            /** Format: date-time */
                            endsAt: string;
                            /** @description Best first */
                            standings: components["schemas"]["RoundStanding"][];
                            party: components["schemas"]["Party"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/formats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Which games this room cannot play now, and why (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                format: string;
                                /** @description Why it cannot be played now: the refusal that starting it would get */
                                problem: {
                                    /** @description parties/too-few-players, parties/too-many-players, contests/switched-off, or the game's own */
                                    code: string;
                                    message: string;
                                    /** @description Of the message */
                                    sentences: components["schemas"]["Translatable"][];
                                } | null;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/claims/{claimId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Approve or refuse a claim of a seat (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    claimId: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        approved: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/again": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the party, and open a new one for the same room (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        playlist?: {
                            format: string;
                            options?: {
                                [key: string]: unknown;
                            };
                            seconds?: number;
                            /** @description The round has places, and gives no points */
                            practice?: boolean;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the party (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/demo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The finished party of `pitstop demo`, which anyone may look at */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description null on a site without the demo */
                            party: components["schemas"]["Party"] | null;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/door": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What to know before joining by a code */
        get: {
            parameters: {
                query: {
                    code: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /**
                             * @description With `generated`, do not ask for one
                             * @enum {string}
                             */
                            nicknames: "chosen" | "generated";
                            locked: boolean;
                            inviteSignUp: boolean;
                            /** @description The latest 100 guests who are not connected, and whose seat another browser can claim */
                            claimable: {
                                userId: string;
                                nickname: string;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for a disconnected guest's seat from another browser, and learn whether the host approved */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code: string;
                        /** @description The seat's */
                        nickname: string;
                        /** @description From the first reply. Send it every two seconds, until the host has decided */
                        key?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            party?: components["schemas"]["Party"];
                            /** @description The caller's */
                            userId?: string;
                            /** @description For a caller who was not logged in, and is now a guest */
                            token?: string;
                            deviceToken?: string;
                            /**
                             * @description Once approved, the rest is as after a join
                             * @enum {string}
                             */
                            status: "waiting" | "refused" | "approved";
                            key: string;
                            /** @description Two digits, which the phone and the host both see */
                            number: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say in a briefing that the caller is ready
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/players/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Rename a player, hide their name or move them (the host); or choose one's own team
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    userId: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Host only. The player cannot change it afterwards */
                        nickname?: string;
                        /** @description Host only. Likewise, with a generated name */
                        hideName?: boolean;
                        /** @description The host's to set, and with `teamChoice` the player's own between rounds */
                        teamId?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Party"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Leave, or remove a player for good (the host)
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    userId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join a party by its code. A visitor becomes a guest */
        post: {
            parameters: {
                query?: {
                    /** @description Only the last round has standings, and all but the host get only the leaders' rows and their own */
                    brief?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code: string;
                        /** @description Ignored where nicknames are generated, or the host has named the caller */
                        nickname?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            party: components["schemas"]["Party"];
                            /** @description The caller's */
                            userId: string;
                            /** @description For a caller who was not logged in, and is now a guest */
                            token?: string;
                            deviceToken?: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A party's table, with each round's points, as CSV
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/parties/{id}/rounds/current/attempt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the round's game, or get it again
         * @description For anyone who is logged in, even a guest who was let in for one purpose.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            gameId: string;
                            /** @description The page where it is played */
                            link: string;
                        };
                    };
                };
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            gameId: string;
                            /** @description The page where it is played */
                            link: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{id}/parties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The parties that are for a group
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                /** Format: date-time */
                                date: string;
                                ended: boolean;
                                /** @description The username */
                                host: string | null;
                                rounds: number;
                                /** @description Its page for a caller who has a seat, or else its door while it is on */
                                link: string | null;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/presets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Ready-made playlists for a party */
        get: {
            parameters: {
                query?: {
                    /** @description Leaves out the games that hold fewer */
                    players?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Preset"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/playlists": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's saved playlists
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Playlist"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Save a playlist, in place of one with the same name
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        rounds: {
                            format: string;
                            options?: {
                                [key: string]: unknown;
                            };
                            seconds?: number;
                            /** @description The round has places, and gives no points */
                            practice?: boolean;
                        }[];
                        /** @description Fields for PUT /api/parties/{id} */
                        settings?: {
                            /**
                             * @description `generated` gives every player a friendly name, at once, unless the host has named them
                             * @enum {string}
                             */
                            nicknames?: "chosen" | "generated";
                            /**
                             * @description With `top`, the screen and the players get only the first five, and each player their own place
                             * @enum {string}
                             */
                            ranking?: "all" | "top";
                            /** @description false keeps the pages from inviting guests to sign up */
                            inviteSignUp?: boolean;
                            /** @description For adults: in nicknames, and in what players write */
                            allowRudeWords?: boolean;
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Playlist"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/playlists/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a saved playlist
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/daily": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The day's games, with the caller's results, combined place and streak */
        get: {
            parameters: {
                query?: {
                    /** @description A past day; today by default */
                    date?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["DailyCard"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Today's challenges, and a member's progress */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            day: string;
                            /** Format: date-time */
                            endsAt: string;
                            challenges: components["schemas"]["Challenge"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/challenges/{id}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pay a finished challenge into the wallet, once
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The same every day */
                            key: string;
                            game: string;
                            title: string;
                            /** @description The page where it is played */
                            link: string;
                            goal: number;
                            reward: number;
                            /** @description This challenge on this day */
                            id: string;
                            /** @description The caller's best of the day, up to the goal */
                            progress: number;
                            done: boolean;
                            claimed: boolean;
                            /** @description The game that did it, such as a race, while players are still watching how it ends */
                            onShow?: {
                                id: string;
                                leftMs: number;
                            };
                            /** @description The caller's, with the reward */
                            money: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The boards */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            boards: components["schemas"]["Board"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards/{board}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A board's ten best players, and the caller's place */
        get: {
            parameters: {
                query?: {
                    period?: "all" | "month" | "week" | "day";
                    /** @description One of the caller's groups: only its people, placed among themselves */
                    groupId?: string;
                };
                header?: never;
                path: {
                    board: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Standings"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        /**
         * Clear a board. The games stay
         * @description For admins.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    board: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards/{board}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A whole board, a page at a time */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "place";
                    period?: "all" | "month" | "week" | "day";
                    /** @description A day in the period; today by default */
                    date?: string;
                    /** @description One of the caller's groups: only its people, placed among themselves */
                    groupId?: string;
                };
                header?: never;
                path: {
                    board: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["BoardEntry"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards/{board}/entries.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A whole board, as CSV */
        get: {
            parameters: {
                query?: {
                    period?: "all" | "month" | "week" | "day";
                    /** @description A day in the period; today by default */
                    date?: string;
                    /** @description One of the caller's groups: only its people, placed among themselves */
                    groupId?: string;
                };
                header?: never;
                path: {
                    board: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The first place on each board */
        get: {
            parameters: {
                query?: {
                    period?: "all" | "month" | "week" | "day";
                    /** @description One of the caller's groups: only its people, placed among themselves */
                    groupId?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            places: {
                                board: components["schemas"]["Board"];
                                entry: components["schemas"]["BoardEntry"];
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/players/{username}/places": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A player's best entry on each board */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    username: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            places: {
                                board: components["schemas"]["Board"];
                                entry: components["schemas"]["BoardEntry"];
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/leaderboards/{board}/entries/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Strike a game from every board. The player's next best takes its place
         * @description On a board that adds up, period and date say which total goes.
         */
        delete: {
            parameters: {
                query?: {
                    period?: "all" | "month" | "week" | "day";
                    /** @description A day in the period; today by default */
                    date?: string;
                };
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    board: string;
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's notices
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                    status?: "unread" | "read";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Notice"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/notices/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mark notices as read
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        ids: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How many of them were unread */
                            read: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's games that are settled, but still being shown
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            shows: components["schemas"]["Show"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/wallet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's money
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            balance: number;
                            /** @description Games that have paid, for a page that does not want to give their results away */
                            onShow: components["schemas"]["Show"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/wallet/ledger": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every change of money
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "date";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                id: string;
                                amount: number;
                                reason: string;
                                reference: string;
                                /** Format: date-time */
                                date: string;
                                /** @description After this row */
                                balance: number;
                            }[];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's groups, or all for an admin
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    page?: number;
                    size?: number;
                    sort?: "asc" | "desc";
                    by?: "name";
                    /** @description true lists only those that the caller may change */
                    mayLead?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["GroupSummary"][];
                            page: number;
                            size: number;
                            total: number;
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Make a group, and lead it
         * @description For moderators and admins.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        /** @description Its members. The caller leads it */
                        userIds?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Group"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A group and its people
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Group"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Rename a group, or replace its members (a leader)
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name?: string;
                        /** @description Replaces its members. The leaders stay */
                        userIds?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Group"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Delete a group. The accounts stay (a leader)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{id}/candidates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find people to add (a leader)
         * @description For members, not guests.
         */
        get: {
            parameters: {
                query?: {
                    /** @description Words that the username or the name must contain */
                    q?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description At most 20 */
                            items: components["schemas"]["GroupPerson"][];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/groups/{id}/members/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add someone, or change whether they lead (a leader)
         * @description For members, not guests.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    userId: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Left as it is, or false for a newcomer */
                        leader?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Group"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        /**
         * Take someone out (a leader)
         * @description For members, not guests.
         */
        delete: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                    userId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description No content */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The site's identity */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Site"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Change any part of the site's identity
         * @description For admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name?: string;
                        tagline?: string | null;
                        /** @description The id or the url from POST /api/images. Null removes it */
                        logo?: string | null;
                        accent?: string;
                        announcement?: string | null;
                        private?: boolean;
                        listed?: boolean;
                        /** @description A language tag: en, de, es, fr or pt-BR */
                        language?: string;
                        timeZone?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Site"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/manifest.webmanifest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The web app's manifest */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            name: string;
                            short_name: string;
                            description: string;
                            start_url: string;
                            display: string;
                            theme_color: string;
                            background_color: string;
                            icons: {
                                src: string;
                                sizes: string;
                                type: string;
                                purpose: string;
                            }[];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/site/icons/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An icon of the site, as PNG */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    kind: "192" | "512" | "tab" | "apple" | "maskable";
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/site/legal/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The legal notice, or the privacy notice */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    kind: "legal" | "privacy";
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["LegalNotice"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/site/legal/{kind}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Write or remove that notice
         * @description For admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    kind: "legal" | "privacy";
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Plain text. Empty removes the notice */
                        text: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["LegalNotice"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/network": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Whether the site is open to the local network, or can be
         * @description For admins.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["LocalNetwork"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        /**
         * Open the site to the local network, or close it
         * @description For admins.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        open: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["LocalNetwork"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/images/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture, as WebP (full) */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/images/{id}/thumbnail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture, as WebP (thumbnail) */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/drawn-cars/{body}/{paint}/{decal}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A drawn car, as SVG */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    body: "hatch" | "bubble" | "sedan" | "pickup" | "suv" | "muscle" | "roadster" | "coupe" | "wedge" | "formula" | "prototype" | "estate" | "van";
                    paint: "orange" | "red" | "yellow" | "lime" | "green" | "teal" | "sky" | "blue" | "violet" | "pink" | "white" | "slate";
                    decal: "stripe" | "roundel" | "flash" | "checks" | "skirt" | "plain";
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/roster": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make accounts for the people in a spreadsheet
         * @description Sending it again makes no account twice.
         */
        post: {
            parameters: {
                query?: {
                    /** @description Rows that are the person asked about. Among several, name one: 2,5:Dan-J2 */
                    same?: string;
                    /** @description Rows that are someone else, and get a new account: 3,7 */
                    different?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /**
                         * Format: binary
                         * @description CSV or .xlsx, up to 5 MB and 5,000 rows
                         */
                        file?: string;
                        /** @description true to see the result and save nothing */
                        dryRun?: string;
                        /** @description JSON: for each field its column's name, letter or number from 1, or null for none */
                        columns?: string;
                        /** @description The row with the columns' names, or 0. Found if not given */
                        headerRow?: string;
                        /** @description Of a CSV file, such as windows-1250. Guessed if it is not Unicode */
                        encoding?: string;
                        /** @description Of a workbook: a visible sheet's name or number from 1. The likeliest if not given */
                        sheet?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Roster"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description In which a text file was read */
                            encoding?: string;
                            /** @description The file is not Unicode, and no encoding was given */
                            encodingGuessed?: boolean;
                            sheet?: components["schemas"]["Sheet"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/ratings/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rate the cars in a spreadsheet
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /**
                         * Format: binary
                         * @description CSV or .xlsx, up to 5 MB and 5,000 rows
                         */
                        file?: string;
                        /** @description true to see the result and save nothing */
                        dryRun?: string;
                        /** @description JSON: for each field its column's name, letter or number from 1, or null for none */
                        columns?: string;
                        /** @description The row with the columns' names, or 0. Found if not given */
                        headerRow?: string;
                        /** @description Of a CSV file, such as windows-1250. Guessed if it is not Unicode */
                        encoding?: string;
                        /** @description Of a workbook: a visible sheet's name or number from 1. The likeliest if not given */
                        sheet?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description null in a dry run */
                            id: string | null;
                            created: number;
                            updated: number;
                            /** @description The rows that change nothing, and those with a problem */
                            skipped: number;
                            problems: {
                                /** @description As a spreadsheet numbers it */
                                row: number;
                                /** @description Its name, or else its letter */
                                column: string;
                                message: string;
                            }[];
                            /** @description In which a text file was read */
                            encoding?: string;
                            /** @description The file is not Unicode, and no encoding was given */
                            encodingGuessed?: boolean;
                            /** @description In a dry run */
                            preview?: {
                                sheet: components["schemas"]["Sheet"];
                                /** @description The first few, overwritten ones first */
                                ratings: {
                                    row: number;
                                    name: string;
                                    totalScore: number;
                                    /** @description The total of the rating that it overwrites */
                                    was: number | null;
                                }[];
                            };
                        };
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description In which a text file was read */
                            encoding?: string;
                            /** @description The file is not Unicode, and no encoding was given */
                            encodingGuessed?: boolean;
                            sheet?: components["schemas"]["Sheet"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/chase/games/{id}/image": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Add the screenshot of a game's end
         * @description For anyone who is logged in, guests too.
         */
        put: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /**
                         * Format: binary
                         * @description JPEG, PNG, WebP, GIF or AVIF, up to 15 MB and 60 megapixels
                         */
                        file?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ChaseResult"] | components["schemas"]["SurvivalResult"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quizzes/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a quiz from a file
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /**
                         * Format: binary
                         * @description A sheet, GIFT, Aiken, Moodle XML, a list of terms or an export, up to 15 MB
                         */
                        file?: string;
                        /** @description true to see the result and save nothing */
                        dryRun?: string;
                        /** @description JSON: for each field its column's name, letter or number from 1, or null for none */
                        columns?: string;
                        /** @description The row with the columns' names, or 0. Found if not given */
                        headerRow?: string;
                        /** @description Of a CSV file, such as windows-1250. Guessed if it is not Unicode */
                        encoding?: string;
                        /** @description Of a workbook: a visible sheet's name or number from 1. The likeliest if not given */
                        sheet?: string;
                        /** @description By default the one in the file, or else the file's name */
                        title?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["QuizImport"];
                    };
                };
                /** @description Default Response */
                400: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A sentence that a player can act on */
                            error: string;
                            /** @description Stable, such as solitaire/stale-version */
                            code: string;
                            /** @description A message for each bad field */
                            fields?: {
                                [key: string]: string;
                            };
                            /** @description In which a text file was read */
                            encoding?: string;
                            /** @description The file is not Unicode, and no encoding was given */
                            encodingGuessed?: boolean;
                            sheet?: components["schemas"]["Sheet"];
                        };
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/images": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a picture
         * @description For members, not guests.
         */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description For 24 hours, the same key gets the first reply again, and changes nothing */
                    "Idempotency-Key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /**
                         * Format: binary
                         * @description JPEG, PNG, WebP, GIF or AVIF, up to 15 MB and 60 megapixels
                         */
                        file?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Image"];
                    };
                };
                /** @description Default Response */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        ErrorInput: {
            /** @description A sentence that a player can act on */
            error: string;
            /** @description Stable, such as solitaire/stale-version */
            code: string;
            /** @description A message for each bad field */
            fields?: {
                [key: string]: string;
            };
        };
        MessageInput: {
            id: string;
            values?: {
                [key: string]: (string | number | boolean | components["schemas"]["MessageInput"]) | null;
            };
        };
        /** @description English in ICU syntax, with its values. The pages translate it */
        TranslatableInput: string | components["schemas"]["MessageInput"];
        PublicUserInput: {
            id: string;
            username: string;
            /** @description A guest's name from a party. Show it in place of the username */
            nickname?: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /** @enum {string} */
            role: "user" | "moderator" | "admin";
            guest: boolean;
            /** Format: date-time */
            dateRegistered: string;
            /**
             * Format: date-time
             * @description Only for staff, and for the user
             */
            lastLoginDate?: string;
        };
        UserInput: {
            id: string;
            username: string;
            /** @description A guest's name from a party. Show it in place of the username */
            nickname?: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /** @enum {string} */
            role: "user" | "moderator" | "admin";
            guest: boolean;
            /** Format: date-time */
            dateRegistered: string;
            /** Format: date-time */
            lastLoginDate: string;
            email: string | null;
            /** @description The one that they chose for the pages */
            language?: string;
            /**
             * @description Until the member says that their latest code is saved
             * @constant
             */
            recoveryCodeUnsaved?: true;
            /**
             * @description A member who has only single sign-on
             * @constant
             */
            passwordless?: true;
        };
        LoginInput: {
            user: components["schemas"]["UserInput"];
            /** @description The session, good for 12 hours */
            token: string;
            /** @description Gets a new session, until 90 days after its last use */
            deviceToken?: string;
        };
        SignUpInput: {
            user: components["schemas"]["UserInput"];
            /** @description The session, good for 12 hours */
            token: string;
            /** @description Gets a new session, until 90 days after its last use */
            deviceToken?: string;
            recoveryCode: string;
        };
        SheetInput: {
            /** @description 0 when the columns have no names */
            headerRow: number;
            fields: {
                key: string;
                label: string;
                isRequired: boolean;
            }[];
            columns: {
                letter: string;
                heading: string;
                field: string | null;
            }[];
            firstRows: {
                number: number;
                cells: string[];
            }[];
            /** @description The ways to read a file that is not Unicode */
            encodings?: {
                encoding: string;
                label: string;
                /** @description The first cells with letters beyond ASCII, as it reads them */
                sample: string[];
                isUsed: boolean;
            }[];
            /** @description A workbook's visible sheets that are not empty, if it has several */
            sheets?: {
                name: string;
                isUsed: boolean;
            }[];
        };
        ShowInput: {
            id: string;
            /** @description The page where it can be watched */
            link: string;
            /** @description What a board would give away, in words */
            secret: string;
            leftMs: number;
            /** @description What it has paid */
            money: number;
            /** @description Those that it may have changed */
            boards: string[];
        };
        ManagedUserInput: {
            id: string;
            username: string;
            /** @description A guest's name from a party. Show it in place of the username */
            nickname?: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /** @enum {string} */
            role: "user" | "moderator" | "admin";
            guest: boolean;
            /** Format: date-time */
            dateRegistered: string;
            /** Format: date-time */
            lastLoginDate: string;
            email: string | null;
            /** @description The one that they chose for the pages */
            language?: string;
            /**
             * @description Until the member says that their latest code is saved
             * @constant
             */
            recoveryCodeUnsaved?: true;
            /**
             * @description A member who has only single sign-on
             * @constant
             */
            passwordless?: true;
            money: number;
            suspended: boolean;
            /** @description Of the suspension */
            reason?: string;
            /**
             * @description From a roster, and has not logged in yet
             * @constant
             */
            isUnclaimed?: true;
        };
        InviteInput: {
            id: string;
            /** @description For the invite field of a sign-up */
            code: string;
            url: string;
            label: string;
            uses: number | null;
            used: number;
            /** @enum {string} */
            state: "open" | "spent" | "expired";
            expiresAt: string | null;
            /** Format: date-time */
            date: string;
        };
        GroupSummaryInput: {
            id: string;
            name: string;
            link: string;
            /** @description How many members it has, besides its leaders */
            size: number;
            /** @description The caller leads it, or is an admin */
            mayLead: boolean;
            /** Format: date-time */
            date: string;
        };
        GroupPersonInput: {
            id: string;
            username: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /**
             * @description From a roster, and has not logged in yet
             * @constant
             */
            isUnclaimed?: true;
        };
        GroupInput: {
            id: string;
            name: string;
            link: string;
            /** @description How many members it has, besides its leaders */
            size: number;
            /** @description The caller leads it, or is an admin */
            mayLead: boolean;
            /** Format: date-time */
            date: string;
            leaders: components["schemas"]["GroupPersonInput"][];
            /** @description Only a leader sees those who have not logged in yet */
            members: components["schemas"]["GroupPersonInput"][];
            /** @description Of those members */
            userIds: string[];
        };
        SlipInput: {
            /** @description The resetToken for POST /auth/recover */
            code: string;
            url: string;
            /** Format: date-time */
            expiresAt: string;
        };
        RosterInput: {
            created: number;
            people: {
                row: number;
                username: string;
                name: string;
                email: string | null;
                class?: string;
                /**
                 * @description waiting: has an account, and has not used a slip. Only new and waiting get a slip
                 * @enum {string}
                 */
                status: "new" | "waiting" | "member" | "suspended";
                note?: string;
                /** @description Not in a preview */
                slip?: components["schemas"]["SlipInput"];
            }[];
            /** @description Those that the class column names, and those that people leave */
            groups: {
                /** @description null until it is made */
                id: string | null;
                name: string;
                isNew: boolean;
                /** @description How many of the roster are in it afterwards */
                people: number;
                joining: number;
                leaving: number;
                /**
                 * @description A limit keeps some of them out
                 * @constant
                 */
                isFull?: true;
            }[];
            problems: {
                /** @description As a spreadsheet numbers it */
                row: number;
                /** @description Its name, or else its letter */
                column: string;
                message: string;
                /** @description Answer it with same or different */
                question?: {
                    name: string;
                    class?: string;
                    /** @description The accounts that the row may mean */
                    candidates: {
                        username: string;
                        name: string;
                        /** @description In the last roster that gave one */
                        class?: string;
                        /**
                         * @description waiting: has an account, and has not used a slip. Only new and waiting get a slip
                         * @enum {string}
                         */
                        status: "new" | "waiting" | "member" | "suspended";
                        /** Format: date-time */
                        dateRegistered: string;
                    }[];
                };
            }[];
            /** @description In which a text file was read */
            encoding?: string;
            /** @description The file is not Unicode, and no encoding was given */
            encodingGuessed?: boolean;
            /** @description In a preview */
            sheet?: components["schemas"]["SheetInput"];
        };
        ChallengeInput: {
            /** @description The same every day */
            key: string;
            game: string;
            title: string;
            /** @description The page where it is played */
            link: string;
            goal: number;
            reward: number;
            /** @description This challenge on this day */
            id: string;
            /** @description The caller's best of the day, up to the goal */
            progress: number;
            done: boolean;
            claimed: boolean;
            /** @description The game that did it, such as a race, while players are still watching how it ends */
            onShow?: {
                id: string;
                leftMs: number;
            };
        };
        ImageInput: {
            id: string;
            url: string;
            thumbnail: string;
        };
        BoardInput: {
            id: string;
            game: string;
            title: string;
            /** @description The page where one gets onto this board */
            play: string;
            membersOnly: boolean;
            /** @description The fields that this board's entries have besides the common ones */
            columns: {
                key: string;
                label: string;
                /** @enum {string} */
                kind: "number" | "seconds" | "text";
            }[];
            /** @description Where all entries score the same: the key of the column that orders them */
            decidedBy?: string;
        };
        BoardEntryInput: {
            /** @description Within its board */
            id: string;
            /** @description Equal results share one: 1, 2, 2, 4 */
            place: number;
            /** @description The same as place */
            rank: number;
            /** @description Its line in the table: 1, 2, 3, 4. Of equal results, the earlier comes first */
            position: number;
            user: components["schemas"]["PublicUserInput"];
            score: number;
            /** Format: date-time */
            date: string;
            /** @description The page where the game can be watched */
            link: string;
        } & {
            [key: string]: unknown;
        };
        StandingsInput: {
            top: components["schemas"]["BoardEntryInput"][];
            /** @description The caller's best entry, with two neighbours on each side */
            me: ({
                /** @description Within its board */
                id: string;
                /** @description Equal results share one: 1, 2, 2, 4 */
                place: number;
                /** @description The same as place */
                rank: number;
                /** @description Its line in the table: 1, 2, 3, 4. Of equal results, the earlier comes first */
                position: number;
                user: components["schemas"]["PublicUserInput"];
                score: number;
                /** Format: date-time */
                date: string;
                /** @description The page where the game can be watched */
                link: string;
                above: components["schemas"]["BoardEntryInput"][];
                below: components["schemas"]["BoardEntryInput"][];
            } & {
                [key: string]: unknown;
            }) | null;
        };
        ResultColumnInput: {
            key: string;
            label: string;
            /** @enum {string} */
            kind: "number" | "seconds" | "milliseconds";
        };
        FormatInput: {
            id: string;
            feature: string;
            title: string;
            /** @description What a host reads when choosing a game */
            card?: {
                /** @description What players do, in one short sentence */
                line: string;
                /** @enum {string} */
                kind: "knowing" | "drawing" | "writing" | "guessing" | "reflexes" | "patience";
                /** @description Where a party's round needs more than one */
                fewestPlayers?: number;
            };
            /** @description Where the game is a plug-in. Pictures are addresses */
            plugin?: {
                /** @description The folder of its files for the browser. It changes whenever they do */
                url: string;
                picture?: string;
                briefing: {
                    text: string;
                    picture?: string;
                }[];
            };
            /** @description The host can pause a party's round of it */
            pausable: boolean;
            /** @description A JSON Schema. Every option has a default */
            options: {
                [key: string]: unknown;
            };
            /** @description The fields of a result */
            columns: components["schemas"]["ResultColumnInput"][];
            /** @description The usual length of a party's round */
            partySeconds: number;
            /** @description The most players that a party's round of it holds */
            partyPlayers: number;
            /** @description It cannot be played in an event */
            partyOnly: boolean;
            /** @description The game ends a party's round, whatever its seconds */
            selfTimed: boolean;
        };
        StandingInput: {
            /** @description Equal results share one: 1, 2, 2, 4 */
            place: number;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            };
            /** @description Of the best attempt */
            result: {
                [key: string]: number;
            };
            attempts: number;
            /** @description The best attempt's page. Until the close, only for its own player */
            link: string | null;
            /** @description An attempt is in progress */
            playing: boolean;
            /** @description false for a result of nothing, which wins nothing */
            scored: boolean;
        };
        ContestInput: {
            id: string;
            /** @description A party's round is named in the caller's language */
            title: string;
            /** @description The page of the event, duel or party that it belongs to */
            link: string;
            /** @description Everyone plays at once, as in a party's round */
            live: boolean;
            /** @description It is between two players */
            duel: boolean;
            /** @description Until the close, by the server's clock */
            leftMs: number;
            /** @description Its clock stands still. A match says this itself */
            paused: boolean;
            /** @description Every attempt has ended, and can be watched */
            settled: boolean;
            players: number;
            /** @description The caller's, once somebody has scored */
            place: number | null;
        };
        DailyCardInput: {
            /** @description In the site's time zone, as 2026-03-11 */
            date: string;
            today: string;
            /**
             * Format: date-time
             * @description When today ends
             */
            endsAt: string;
            games: {
                /** @description The same every day */
                key: string;
                title: string;
                /** @description The page where today's is played */
                link: string;
                /**
                 * @description Of its result
                 * @enum {string}
                 */
                unit: "points" | "milliseconds" | "rounds";
                membersOnly: boolean;
                /** @description Only the first attempt of the day has a result */
                hasOneTry: boolean;
                /** @description As the FEATURES setting has it */
                feature: string;
                /** @description By the caller, with or without a result */
                played: boolean;
                result: number | null;
                place: number | null;
                /** @description What that place adds to the caller's total */
                points: number;
                /** @description Those with a result */
                players: number;
            }[];
            /** @description The days in a row on which the caller played any, up to today or yesterday */
            streak: number;
            points: number;
            /** @description The caller's, by the points of all games */
            place: number | null;
            players: number;
            leaders: {
                user: components["schemas"]["PublicUserInput"];
                place: number;
                points: number;
            }[];
            /** @description What the caller played in that month, and in the six days before it */
            days: {
                date: string;
                games: string[];
            }[];
        };
        DuelPlayerInput: {
            /** @description null once the account is deleted */
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
                guest: boolean;
            } | null;
            /** @enum {string} */
            progress: "waiting" | "playing" | "done";
            /** @description While the duel is open, only for that player */
            result: {
                [key: string]: number;
            } | null;
            /** @description Their game's page. While the duel is open, only for that player */
            link: string | null;
        };
        DuelInput: {
            id: string;
            link: string;
            /** @description The link, to send to someone */
            url: string;
            /**
             * @description expired: the week passed before both had played
             * @enum {string}
             */
            status: "open" | "finished" | "expired" | "declined" | "cancelled";
            /** @description null until it is finished, and for a tie */
            winnerId: string | null;
            winner: ("challenger" | "opponent" | "tie") | null;
            format: string;
            formatTitle: string;
            /** @description The title of what the options name, such as a quiz */
            subject: string | null;
            gameText: components["schemas"]["TranslatableInput"];
            options: {
                [key: string]: unknown;
            };
            rules: string;
            rulesText: components["schemas"]["TranslatableInput"];
            columns: components["schemas"]["ResultColumnInput"][];
            challenger: components["schemas"]["DuelPlayerInput"];
            /** @description null until someone takes the link */
            opponent: components["schemas"]["DuelPlayerInput"] | null;
            /** @description The caller's */
            side: ("challenger" | "opponent") | null;
            mayDecline: boolean;
            mayCancel: boolean;
            /** @description Only for its players */
            rematchId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            closesAt: string;
            /** @description Until the close, by the server's clock */
            leftMs: number;
        };
        EventInput: {
            id: string;
            version: number;
            title: string;
            link: string;
            format: string;
            feature: string;
            formatTitle: string;
            gameText: components["schemas"]["TranslatableInput"];
            options: {
                [key: string]: unknown;
            };
            /** @description In a sentence */
            rules: string;
            rulesText: components["schemas"]["TranslatableInput"];
            /** @description The fields of a result */
            columns: components["schemas"]["ResultColumnInput"][];
            /** Format: date-time */
            opensAt: string;
            /** Format: date-time */
            closesAt: string;
            /** @description Until it opens or, while it is open, until it closes, by the server's clock */
            leftMs: number;
            attempts: number;
            prizes: number[];
            repeat: ("daily" | "weekly") | null;
            official: boolean;
            groupId: string | null;
            /** @description null too once the group is deleted */
            groupName: string | null;
            /** @enum {string} */
            status: "upcoming" | "open" | "closed" | "cancelled";
            closedEarly: boolean;
            /** @description The prizes are paid, and the trophies given */
            final: boolean;
            /** @description Someone has played, so the format and its options are fixed */
            begun: boolean;
            holder: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            players: number;
            /** @description Those in first place, once it is final; at most three */
            winners: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            }[];
            /** @description The next of its series, once that has appeared */
            nextId: string | null;
            /** @description Whether the caller may edit, close or cancel it */
            mayChange: boolean;
            /** @description Its game has a report, which the caller may read */
            mayReport: boolean;
            /** @description An account that signed up by itself after the opening must be let in */
            barsNewcomers: boolean;
            /** @description The caller has such an account, and has not been let in */
            tooNew: boolean;
            /** @description Whether the caller may let newcomers in */
            mayAdmit: boolean;
            /** @description The newcomers who were let in. Empty unless the caller may do that */
            admitted: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            }[];
            /** @description The caller's entry */
            me: {
                /** @description null if it is struck, nobody has scored, or the event is cancelled */
                place: number | null;
                /** @description Has the fields that the format's columns name */
                result: {
                    [key: string]: number;
                };
                attempts: number;
                /** @description The page of the attempt in progress */
                playing: string | null;
                prize: number;
                struckFor: string | null;
            } | null;
        };
        HomeworkInput: {
            items: {
                id: string;
                title: string;
                link: string;
                /** Format: date-time */
                closesAt: string;
                /** @enum {string} */
                status: "upcoming" | "open" | "closed" | "cancelled";
                /** @description The fields of a result */
                columns: components["schemas"]["ResultColumnInput"][];
                done: number;
                /** @description How many were to do it */
                due: number;
            }[];
            page: number;
            size: number;
            total: number;
            rows: {
                user: components["schemas"]["GroupPersonInput"];
                /** @description One for each of items */
                marks: {
                    /**
                     * @description started: no attempt was finished in time. excused: it closed before they joined
                     * @enum {string}
                     */
                    state: "done" | "started" | "missing" | "struck" | "excused";
                    /** @description Of the best attempt */
                    result: {
                        [key: string]: number;
                    } | null;
                }[];
            }[];
        };
        SeasonInput: {
            id: string;
            version: number;
            title: string;
            link: string;
            /** @enum {string} */
            status: "running" | "ended";
            endedAt: string | null;
            /** @description In the order of their closing */
            eventIds: string[];
            events: {
                id: string;
                title: string;
                link: string;
                /** Format: date-time */
                closesAt: string;
                /** @enum {string} */
                status: "upcoming" | "open" | "closed" | "cancelled";
                /** @description The prizes are paid, and the trophies given */
                final: boolean;
            }[];
        };
        SeasonStandingInput: {
            place: number;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            };
            points: number;
            /** @description For each of the season's events: the place that earned points */
            places: (number | null)[];
        };
        TrophyInput: {
            place: number;
            title: string;
            eventId?: string;
            seasonId?: string;
            link: string;
            /** Format: date-time */
            at: string;
            /** @description How many played in the event, or won points in the season */
            players: number;
            /** @description Staff made the event official, or ran the season */
            official: boolean;
        };
        MatchInput: {
            id: string;
            /** @description The format's id */
            game: string;
            phase: string;
            /** @description Counts the phases, from 0 */
            step: number;
            /** @description Rises with every change that is not a player's act. Keep the view with the highest */
            revision: number;
            /** @description null while it is paused or waits for the host */
            endsAt: string | null;
            /** @description Of the phase, also while it is paused */
            leftMs: number | null;
            /** @description Of the whole phase */
            lengthMs: number | null;
            paused: boolean;
            ended: boolean;
            /** @description The game had a fault, which ends its match with no points */
            failed: boolean;
            /** @description What the game shows this viewer */
            view: unknown;
            selfPaced: boolean;
            contestId: string;
            isHost: boolean;
            isPlayer: boolean;
            /** @description The caller has acted in this phase */
            done: boolean;
            players: number;
            /** @description The first five who have scored */
            leaders: {
                score: number;
                place: number;
                userId: string;
                nickname: string;
            }[];
            /** @description null for those who do not play, and in an event until it has closed */
            me: {
                score: number;
                place: number;
            } | null;
            /** @description The nicknames of the players whom the view names by id */
            names: {
                [key: string]: string;
            };
        };
        MatchReportInput: {
            title: string;
            questions: {
                text: string;
                /** @description How many players it was put to */
                asked: number;
                answered: number;
                /** @description null where there is no right answer */
                right: number | null;
            }[];
            /** @description Indexes into questions, the hardest first */
            hardest: number[];
            players: {
                userId: string;
                name: string;
                score: number;
                right: number;
                answers: ({
                    text: string;
                    correct: boolean | null;
                    points: number;
                } | null)[];
            }[];
        };
        WordListInput: {
            id: string;
            /** @enum {string} */
            kind: "words" | "prompts" | "categories";
            title: string;
            count: number;
            /** Format: date-time */
            changedAt: string;
            items: string[];
        };
        LiveRoomInput: {
            id: string;
            /** @description For a party's round, the format's id */
            game: string;
            rulesVersion: number;
            /** @enum {string} */
            status: "open" | "paused" | "ended" | "void";
            /** @description How often a party's round has started again, since its process died */
            restarts: number;
            contestId: string | null;
            setup: unknown;
            seats: {
                /** @description Absent for a bot */
                userId?: string;
                /** @description Empty for someone who has gone */
                name: string;
            }[];
            /** @description The caller's, counted from 0 */
            seat: number | null;
            /** @description No place below the fifth is to be shown, but one's own */
            showsOnlyTop: boolean;
        };
        LiveReplayInput: {
            id: string;
            /** @description For a party's round, the format's id */
            game: string;
            rulesVersion: number;
            /** @enum {string} */
            status: "open" | "paused" | "ended" | "void";
            /** @description How often a party's round has started again, since its process died */
            restarts: number;
            contestId: string | null;
            setup: unknown;
            seats: {
                /** @description Absent for a bot */
                userId?: string;
                /** @description Empty for someone who has gone */
                name: string;
            }[];
            /** @description The caller's, counted from 0 */
            seat: number | null;
            /** @description No place below the fifth is to be shown, but one's own */
            showsOnlyTop: boolean;
            ticks: number;
            outcome: unknown;
            /** @description For each seat, its record in base64 */
            inputs: string[];
        };
        PartyPlayerInput: {
            userId: string;
            nickname: string;
            connected: boolean;
            /** @description null while the party has no teams */
            teamId: string | null;
            /** @description During a briefing: they have tapped Ready */
            ready?: boolean;
            points: number;
            /** @description Equal points share one */
            place: number;
        };
        PartyTeamInput: {
            id: string;
            name: string;
            /** @description A light one, as #rrggbb */
            colour: string;
            /** @enum {string} */
            shape: "triangle" | "circle" | "square" | "hexagon" | "moon" | "heart" | "drop" | "star" | "bolt" | "diamond" | "crown" | "cross";
            /** @description The sum of its `teamPoints` in the rounds */
            points: number;
            place: number;
            size: number;
        };
        RoundStandingInput: {
            /** @description null once a round in which nobody scored has ended */
            place: number | null;
            user: {
                id: string;
                username: string;
            };
            nickname: string;
            /** @description Has the fields that the format's columns name */
            result: {
                [key: string]: number;
            };
            attempts: number;
            /** @description The game's page, once the round is final */
            link: string | null;
            playing: boolean;
            /** @description false for a result of nothing */
            scored: boolean;
            /** @description 0 until the round is final */
            points: number;
        };
        PartyRoundInput: {
            format: string;
            options: {
                [key: string]: unknown;
            };
            seconds: number;
            /** @description It gives no points */
            practice: boolean;
            /** @description The format's */
            title: string;
            /** @description The contestId of its games */
            id: string;
            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
            matchId: string | null;
            /** @description Likewise, where that game is played in a live room */
            liveRoomId: string | null;
            /** @description Its match has one, for the host */
            hasReport: boolean;
            number: number;
            /** @description Empty for a game that the site no longer has */
            feature: string;
            /** @description In a sentence */
            rules: string;
            rulesText: components["schemas"]["TranslatableInput"];
            columns: components["schemas"]["ResultColumnInput"][];
            /** @description The score of a perfect game, where there is one */
            goal: number | null;
            /** @description Last one standing: a player who is no longer playing is out */
            knockout: boolean;
            /** @description The points for first place */
            worth: number;
            /** @enum {string} */
            status: "briefing" | "running" | "ended";
            /** @description During the briefing: how many players have tapped Ready */
            readyCount: number;
            /** @description false for a game that runs in the browser */
            pausable: boolean;
            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
            paused: boolean;
            /** @description While it is paused, unless it is a match: the time that it has left */
            leftMs: number | null;
            /** @description It ended with no standings and no points */
            skipped: boolean;
            /** @description Once it is final, by team: the mean points of the members who took part */
            teamPoints: {
                [key: string]: number;
            };
            /** @description Its points have been given. That can take a few seconds after its end */
            final: boolean;
            /**
             * Format: date-time
             * @description During the briefing, this and `endsAt` are days away
             */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            /** @description Best first */
            standings: components["schemas"]["RoundStandingInput"][];
        };
        PartyInput: {
            id: string;
            code: string;
            joinUrl: string;
            /** @description Its last part is the screen's token */
            screenUrl: string;
            hostId: string;
            hostName: string;
            /** @description For two minutes, so that any player may take over. Never with a `groupId`, generated `nicknames` or the `ranking` `top` */
            hostAway: boolean;
            /** @enum {string} */
            status: "lobby" | "playing" | "ended";
            locked: boolean;
            admitGuests: boolean;
            groupId: string | null;
            teamChoice: boolean;
            /** @enum {string} */
            nicknames: "chosen" | "generated";
            /** @enum {string} */
            ranking: "all" | "top";
            allowRudeWords: boolean;
            reactions: boolean;
            inviteSignUp: boolean;
            /** @description Of the big screen and the games' built-in words */
            language: string;
            /** @description The big screen is to show nothing */
            curtain: boolean;
            /** @description The party in which this room plays again. Phones go there, and the screen connects anew */
            nextId: string | null;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description The server's clock
             */
            now: string;
            /** @description The rounds still to come. One with a `problem` will be skipped */
            playlist: {
                format: string;
                options: {
                    [key: string]: unknown;
                };
                seconds: number;
                /** @description It gives no points */
                practice: boolean;
                /** @description The format's */
                title: string;
                /** @description Why it cannot be played now: the refusal that starting it would get */
                problem: {
                    /** @description parties/too-few-players, parties/too-many-players, contests/switched-off, or the game's own */
                    code: string;
                    message: string;
                    /** @description Of the message */
                    sentences: components["schemas"]["TranslatableInput"][];
                } | null;
            }[];
            /** @description The formats that this room has played, and needs no briefing for */
            briefed: string[];
            /** @description Best first. Empty without teams */
            teams: components["schemas"]["PartyTeamInput"][];
            /** @description Even where `players` holds only some of them */
            playerCount: number;
            /** @description Best first, and then as they joined */
            players: components["schemas"]["PartyPlayerInput"][];
            /** @description For the host and the screen: the latest 100 players as they joined, whatever the `ranking` */
            arrivals: {
                userId: string;
                nickname: string;
                connected: boolean;
                /** @description null while the party has no teams */
                teamId: string | null;
                /** @description During a briefing: they have tapped Ready */
                ready?: boolean;
            }[];
            /** @description For the host: seats that someone asks for from another browser */
            claims: {
                id: string;
                userId: string;
                nickname: string;
                /** @description Two digits, which the phone and the host both see */
                number: number;
            }[];
            rounds: components["schemas"]["PartyRoundInput"][];
        };
        PresetInput: {
            rounds: {
                format: string;
                options: {
                    [key: string]: unknown;
                };
                seconds: number;
                /** @description It gives no points */
                practice: boolean;
                /** @description The format's */
                title: string;
            }[];
            /** @description About how long it all takes, with briefings, results and the podium */
            seconds: number;
            /** @description Fields for PUT /api/parties/{id} */
            settings: {
                /**
                 * @description `generated` gives every player a friendly name, at once, unless the host has named them
                 * @enum {string}
                 */
                nicknames?: "chosen" | "generated";
                /**
                 * @description With `top`, the screen and the players get only the first five, and each player their own place
                 * @enum {string}
                 */
                ranking?: "all" | "top";
                /** @description false keeps the pages from inviting guests to sign up */
                inviteSignUp?: boolean;
                /** @description For adults: in nicknames, and in what players write */
                allowRudeWords?: boolean;
            };
            /** @enum {string} */
            audience: "colleagues" | "class" | "gamers";
            minutes: number;
        };
        PlaylistInput: {
            rounds: {
                format: string;
                options: {
                    [key: string]: unknown;
                };
                seconds: number;
                /** @description It gives no points */
                practice: boolean;
                /** @description The format's */
                title: string;
            }[];
            /** @description About how long it all takes, with briefings, results and the podium */
            seconds: number;
            /** @description Fields for PUT /api/parties/{id} */
            settings: {
                /**
                 * @description `generated` gives every player a friendly name, at once, unless the host has named them
                 * @enum {string}
                 */
                nicknames?: "chosen" | "generated";
                /**
                 * @description With `top`, the screen and the players get only the first five, and each player their own place
                 * @enum {string}
                 */
                ranking?: "all" | "top";
                /** @description false keeps the pages from inviting guests to sign up */
                inviteSignUp?: boolean;
                /** @description For adults: in nicknames, and in what players write */
                allowRudeWords?: boolean;
            };
            id: string;
            name: string;
            /** Format: date-time */
            date: string;
        };
        SiteInput: {
            name: string;
            tagline: string;
            /** @description The address of the picture */
            logo: string | null;
            /** @description A colour, as #rrggbb */
            accent: string;
            announcement: string;
            /** @description Whether it is for members only */
            private: boolean;
            /** @description Whether search engines may list it, unless it is private */
            listed: boolean;
            /** @description Its days end at midnight there */
            timeZone: string;
            /** @description For a visitor whose browser asks for none of its languages */
            language: string;
            /**
             * @description Who chose the zone. With `setting`, TIME_ZONE fixes it
             * @enum {string}
             */
            timeZoneSource: "setting" | "admin" | "host" | "upgrade" | "none";
            /** @description Those that GET /api/site/legal/{kind} has a text for */
            legalNotices?: ("legal" | "privacy")[];
        };
        LegalNoticeInput: {
            /** @description Empty if there is none */
            text: string;
            changedAt: string | null;
        };
        LocalNetworkInput: {
            /** @description An admin has opened the site to the local network */
            open: boolean;
            /** @description It is closed, and this caller could open it now */
            canOpen: boolean;
            /** @description Others reach it already; HOST fixes the address; a proxy or a container is in front; the caller is not at the server's machine; or that is on no local network */
            whyNot: ("reachable" | "host-set" | "proxy" | "elsewhere" | "no-network") | null;
            /** @description Where others reach the site now, the likeliest first */
            origins: string[];
        };
        NoticeInput: {
            /** @description The same for as long as it says the same */
            id: string;
            /** @description What has happened, such as events/opened */
            code: string;
            /** @description The facts. Each code has its own */
            values: {
                [key: string]: string | number;
            };
            /** @description The page that shows it */
            link: string;
            /**
             * Format: date-time
             * @description When it happened or, where that is not kept, when it was found out
             */
            date: string;
            read: boolean;
        };
        RatedCarInput: {
            id: string;
            brand: string;
            model: string;
            /** @description Its ratings' photos, the newest 60. Add /thumbnail for a small one */
            image: string[];
            /**
             * @description How it is drawn where it has no photo
             * @enum {string}
             */
            body: "hatch" | "bubble" | "sedan" | "estate" | "suv" | "van" | "pickup" | "coupe" | "muscle" | "roadster" | "wedge" | "prototype";
            /** @enum {string} */
            bodySource: "moderator" | "known" | "chosen" | "guessed";
            ratingCount: number;
            average: {
                weekend: {
                    style: number;
                    acceleration: number;
                    handling: number;
                    funfactor: number;
                    coolfactor: number;
                    totalweekend: number;
                };
                daily: {
                    features: number;
                    comfort: number;
                    quality: number;
                    practicality: number;
                    value: number;
                    totaldaily: number;
                };
                totalScore: number;
            };
            /** Format: date-time */
            dateRated: string;
        };
        RatingInput: {
            id: string;
            /** @description Rises with each edit, and when its car is renamed or merged */
            version: number;
            user: components["schemas"]["PublicUserInput"];
            carId: string;
            year: number | null;
            trim: string | null;
            title: string;
            description: string;
            images: string[];
            imageIds: string[];
            ratings: {
                weekend: {
                    style: number;
                    acceleration: number;
                    handling: number;
                    funfactor: number;
                    coolfactor: number;
                    totalweekend: number;
                };
                daily: {
                    features: number;
                    comfort: number;
                    quality: number;
                    practicality: number;
                    value: number;
                    totaldaily: number;
                };
            };
            totalScore: number;
            /** @description False while its author has a newer rating of the same car, year and trim */
            counted: boolean;
            /** Format: date-time */
            dateCreated: string;
        };
        RatingWithCarInput: {
            id: string;
            /** @description Rises with each edit, and when its car is renamed or merged */
            version: number;
            user: components["schemas"]["PublicUserInput"];
            carId: string;
            year: number | null;
            trim: string | null;
            title: string;
            description: string;
            images: string[];
            imageIds: string[];
            ratings: {
                weekend: {
                    style: number;
                    acceleration: number;
                    handling: number;
                    funfactor: number;
                    coolfactor: number;
                    totalweekend: number;
                };
                daily: {
                    features: number;
                    comfort: number;
                    quality: number;
                    practicality: number;
                    value: number;
                    totaldaily: number;
                };
            };
            totalScore: number;
            /** @description False while its author has a newer rating of the same car, year and trim */
            counted: boolean;
            /** Format: date-time */
            dateCreated: string;
            car: components["schemas"]["RatedCarInput"];
        };
        RatingCommentInput: {
            id: string;
            ratingId: string | null;
            /** @description For a comment on a shared list */
            listId: string | null;
            user: components["schemas"]["PublicUserInput"];
            text: string;
            /** Format: date-time */
            date: string;
        };
        CarListInput: {
            id: string;
            name: string;
            /** @description The page that anyone can read, while it is shared */
            link: string | null;
            /** Format: date-time */
            dateChanged: string;
            user: components["schemas"]["PublicUserInput"];
            entries: {
                carId: string;
                name: string;
                note: string;
                /** @description null while it has no rating */
                car: components["schemas"]["RatedCarInput"] | null;
            }[];
        };
        SurvivalRunInput: {
            id: string;
            /** @constant */
            mode: "survival";
            /** @enum {string} */
            character: "scout" | "ember" | "bruno" | "wisp";
            /** @enum {string} */
            arena: "meadow" | "graveyard" | "glacier";
            /** @description Until the last boss comes */
            minutes: number;
            /** @description Each level adds a rule, and raises the score */
            danger: number;
            /** @description Those that its chests never hold */
            lockedRelics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
            daily: boolean;
            /** @description The day whose daily run it is */
            day: string | null;
            seed: number;
            rulesVersion: number;
        };
        ChaseResultInput: {
            id: string;
            /** @constant */
            mode: "classic";
            score: number;
            /** @description In seconds */
            duration: number;
            level: number;
            /** @description The address of the screenshot, for its owner and moderators */
            image: string | null;
            /** Format: date-time */
            date: string;
            /** @description The event that it is an attempt in */
            contestId: string | null;
            /** @enum {string} */
            difficulty: "easy" | "normal" | "hard";
            catches: number;
        };
        SurvivalResultInput: {
            id: string;
            /** @constant */
            mode: "survival";
            /** @enum {string} */
            character: "scout" | "ember" | "bruno" | "wisp";
            /** @enum {string} */
            arena: "meadow" | "graveyard" | "glacier";
            /** @description Until the last boss comes */
            minutes: number;
            /** @description Each level adds a rule, and raises the score */
            danger: number;
            /** @description Those that its chests never hold */
            lockedRelics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
            daily: boolean;
            /** @description The day whose daily run it is */
            day: string | null;
            score: number;
            /** @description In seconds */
            duration: number;
            level: number;
            /** @description The address of the screenshot, for its owner and moderators */
            image: string | null;
            /** Format: date-time */
            date: string;
            /** @description The event that it is an attempt in */
            contestId: string | null;
            ticks: number;
            /**
             * @description escaped: the last boss outlived the overtime. left: the inputs stopped first
             * @enum {string}
             */
            ending: "won" | "died" | "escaped" | "left";
            kills: number;
            coins: number;
            bosses: number;
            dashes: number;
            /** @description How often it stood still for a pick */
            offers: number;
            /** @description The longest that its player went without being hurt */
            unhurtTicks: number;
            relics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
            weapons: {
                /** @enum {string} */
                id: "blaster" | "firegun" | "fist" | "laser" | "mines" | "spark" | "frost";
                level: number;
            }[];
            /** @description The level of each */
            passives: {
                [key: string]: number;
            };
            /** @description By weapon, by the dash and by relics */
            damage: {
                [key: string]: number;
            };
            /** @description For a chart of the run */
            samples: {
                tick: number;
                health: number;
                level: number;
                kills: number;
                monsters: number;
            }[];
            /** @description The board that it went on */
            board: string | null;
            /** @description Its player's, once it was saved; for a daily run, on that day */
            place: number | null;
            /** @description It beat its player's best there */
            isBest: boolean;
            /** @description The characters and arenas that it opened for its player */
            unlocked: ("scout" | "ember" | "bruno" | "wisp" | "meadow" | "graveyard" | "glacier")[];
            /** @description Those that it completed */
            feats: ("level" | "minutes" | "win" | "bosses" | "catches" | "dashes" | "kills" | "evolutions" | "chests" | "daily" | "coins" | "unhurt" | "arsenal" | "danger1" | "danger2" | "danger3" | "danger4" | "danger5" | "arenas" | "characters" | "everyEvolution" | "everyRelic" | "noRelics" | "quickWin" | "score")[];
        };
        SurvivalOverviewInput: {
            characters: {
                /** @enum {string} */
                id: "scout" | "ember" | "bruno" | "wisp";
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
            }[];
            arenas: {
                /** @enum {string} */
                id: "meadow" | "graveyard" | "glacier";
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
                /** @description The caller's best score on its board, or 0 */
                best: number;
            }[];
            dangers: {
                level: number;
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
            }[];
            relics: {
                /** @enum {string} */
                id: "keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix";
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
            }[];
            feats: {
                /** @enum {string} */
                id: "level" | "minutes" | "win" | "bosses" | "catches" | "dashes" | "kills" | "evolutions" | "chests" | "daily" | "coins" | "unhurt" | "arsenal" | "danger1" | "danger2" | "danger3" | "danger4" | "danger5" | "arenas" | "characters" | "everyEvolution" | "everyRelic" | "noRelics" | "quickWin" | "score";
                text: string;
                goal: number;
                progress: number;
            }[];
            daily: {
                day: string;
                /** @enum {string} */
                character: "scout" | "ember" | "bruno" | "wisp";
                /** @enum {string} */
                arena: "meadow" | "graveyard" | "glacier";
                /** Format: date-time */
                endsAt: string;
                played: boolean;
                /** @description The caller's best score on its board, or 0 */
                best: number;
            };
            /** @description The caller's unfinished runs outside contests, the latest first */
            open: components["schemas"]["SurvivalRunInput"][];
        };
        QuizQuestionInput: {
            /** @constant */
            type: "choice";
            text: string;
            choices: string[];
            /** @description Indexes into choices, from 0 */
            correct: number[];
            /** @description A player must pick every right choice */
            pickAll?: boolean;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "truefalse";
            text: string;
            /** @description null only in a draft */
            correct: boolean | null;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "text";
            text: string;
            accepted: string[];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "number";
            text: string;
            /** @description null only in a draft */
            correct: number | null;
            /** @description Without it, the closer earns more */
            tolerance?: number;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "order";
            text: string;
            /** @description In the right order */
            choices: string[];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "pairs";
            text: string;
            pairs: [
                string,
                string
            ][];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "poll";
            text: string;
            /** @description None for a word cloud */
            choices?: string[];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "slide";
            text: string;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        };
        QuizSummaryInput: {
            id: string;
            title: string;
            /**
             * @description shared is another member's
             * @enum {string}
             */
            source: "own" | "builtIn" | "shared";
            /** @description A username, or null for a built-in quiz */
            author: string | null;
            /** @description Of a built-in quiz */
            description: string | null;
            shared: boolean;
            /** @description Of questions that can be played. null where they never run out */
            count: number | null;
            unfinishedCount: number;
            /** @description How many a round plays, unless its options say */
            usualCount: number;
            /** @description Its questions are made for each round, so there are none to read or copy */
            generated: boolean;
            changedAt: string | null;
        };
        QuizInput: {
            id: string;
            title: string;
            /**
             * @description shared is another member's
             * @enum {string}
             */
            source: "own" | "builtIn" | "shared";
            /** @description A username, or null for a built-in quiz */
            author: string | null;
            /** @description Of a built-in quiz */
            description: string | null;
            shared: boolean;
            /** @description Of questions that can be played. null where they never run out */
            count: number | null;
            unfinishedCount: number;
            /** @description How many a round plays, unless its options say */
            usualCount: number;
            /** @description Its questions are made for each round, so there are none to read or copy */
            generated: boolean;
            changedAt: string | null;
            version: number;
            /** @description It is being played, so only its author can read, copy or export it */
            locked: boolean;
            /** @description Absent if it is locked or generated, and from the reply to a draft */
            questions?: components["schemas"]["QuizQuestionInput"][];
            /** @description Play skips these */
            unfinished: {
                index: number;
                lacks: {
                    /** @enum {string} */
                    field: "text" | "choices" | "correct" | "accepted" | "pairs";
                    message: string;
                }[];
            }[];
        };
        QuizImportInput: {
            /** @description null after a dry run, and if no question could be read */
            id: string | null;
            title: string;
            /** @enum {string} */
            format: "sheet" | "zip" | "gift" | "aiken" | "moodle" | "terms";
            questions: components["schemas"]["QuizQuestionInput"][];
            problems: {
                /** @description Of a sheet */
                row?: number;
                /** @description Of any other file */
                line?: number;
                message: string;
            }[];
            /** @description How many came in the file. A dry run's questions lack them */
            pictures: number;
            /** @description How a sheet's columns were read */
            sheet?: components["schemas"]["SheetInput"];
            /** @description In which a text file was read */
            encoding?: string;
            /** @description The file is not Unicode, and no encoding was given */
            encodingGuessed?: boolean;
        };
        ShopCarInput: {
            engineLevel: number;
            wheelsLevel: number;
            turbo: number;
            model: string;
            urlImage: string;
            id: string;
            price: number;
            levelRequired: number;
            /** Format: date-time */
            dateCreated: string;
            owned: boolean;
            locked: boolean;
        };
        OwnedCarInput: {
            engineLevel: number;
            wheelsLevel: number;
            turbo: number;
            model: string;
            urlImage: string;
            id: string;
            price: number;
            levelRequired: number;
            /** Format: date-time */
            dateCreated: string;
            damage: number;
            repairCost: number;
            salePrice: number;
            /** @description null at the cap */
            upgrades: {
                engine: {
                    to: number;
                    cost: number;
                } | null;
                wheels: {
                    to: number;
                    cost: number;
                } | null;
                turbo: {
                    to: number;
                    cost: number;
                } | null;
            };
            caps: {
                engineLevel: number;
                wheelsLevel: number;
                turbo: number;
            };
        };
        RaceMapInput: {
            id: string;
            name: string;
            prizes: number[];
            respectGiven: number[];
            damageToTake: number;
            levelRequired: number;
            laps: number;
            twistiness: number;
            /** @enum {string} */
            scenery: "meadow" | "desert" | "snow" | "night" | "coast";
            /** @description A closed course in a field of 1000 by 620 */
            track: {
                x: number;
                y: number;
            }[];
        };
        RaceSummaryInput: {
            id: string;
            link: string;
            /** Format: date-time */
            dateCreated: string;
            /**
             * @description A simulated race is never running
             * @enum {string}
             */
            status: "waiting" | "running" | "finished" | "cancelled";
            /**
             * @description driven: a Quick Race that its driver drives
             * @enum {string}
             */
            kind: "simulated" | "driven" | "live";
            live: boolean;
            /** @description The map's, but two or three in a race that is driven or live */
            laps: number;
            creator: string;
            map: components["schemas"]["RaceMapInput"];
            users: {
                /** @description null for a house driver or a deleted player */
                userId: string | null;
                username: string;
                house: boolean;
                car: {
                    engineLevel: number;
                    wheelsLevel: number;
                    turbo: number;
                    model: string;
                    urlImage: string;
                    damage: number;
                };
                /** @enum {string} */
                style: "normal" | "careful" | "aggressive";
                /** @description The best qualifying lap, if one was driven */
                qualifying?: {
                    timeMs: number;
                    /** @description The share that it adds, up to 0.02 */
                    pace: number;
                };
            }[];
            ranking: {
                place: number;
                /** @description The index in users */
                seat: number;
                username: string;
                house: boolean;
                model: string;
                /** @description Seconds. null if a car that was driven did not finish */
                time: number | null;
                /** @description The seconds of each lap, in a race that was driven */
                laps?: number[];
                prize: number;
                respect: number;
                damage: number;
            }[];
            /** @description How much longer the race is on show; 0 before and after */
            showLeftMs: number;
        };
        RaceInput: {
            id: string;
            link: string;
            /** Format: date-time */
            dateCreated: string;
            /**
             * @description A simulated race is never running
             * @enum {string}
             */
            status: "waiting" | "running" | "finished" | "cancelled";
            /**
             * @description driven: a Quick Race that its driver drives
             * @enum {string}
             */
            kind: "simulated" | "driven" | "live";
            live: boolean;
            /** @description The map's, but two or three in a race that is driven or live */
            laps: number;
            creator: string;
            map: components["schemas"]["RaceMapInput"];
            users: {
                /** @description null for a house driver or a deleted player */
                userId: string | null;
                username: string;
                house: boolean;
                car: {
                    engineLevel: number;
                    wheelsLevel: number;
                    turbo: number;
                    model: string;
                    urlImage: string;
                    damage: number;
                };
                /** @enum {string} */
                style: "normal" | "careful" | "aggressive";
                /** @description The best qualifying lap, if one was driven */
                qualifying?: {
                    timeMs: number;
                    /** @description The share that it adds, up to 0.02 */
                    pace: number;
                };
            }[];
            ranking: {
                place: number;
                /** @description The index in users */
                seat: number;
                username: string;
                house: boolean;
                model: string;
                /** @description Seconds. null if a car that was driven did not finish */
                time: number | null;
                /** @description The seconds of each lap, in a race that was driven */
                laps?: number[];
                prize: number;
                respect: number;
                damage: number;
            }[];
            /** @description How much longer the race is on show; 0 before and after */
            showLeftMs: number;
            creatorId: string | null;
            rematchId: string | null;
            /** @description It was cancelled after its start, through no fault of its drivers */
            void: boolean;
            /** @description Once a race that is driven or live has started. Its users are then in the order of the grid */
            start: {
                /** @description Of the rules */
                version: number;
                laps: number;
                seed: number;
                /** @description Of each car's bot: 0 is a beginner, and 1 an expert */
                skills: number[];
                /** @description How long the others have once the winner is home */
                graceSeconds: number;
            } | null;
            /** @description For each of a simulated race's users: the milliseconds at the end of each sector, and the sectors with a spin */
            replay: {
                splits: number[];
                spins: number[];
            }[];
        };
        JobInput: {
            id: string;
            name: string;
            money: number;
            busyHours: number;
        };
        DriverInput: {
            username: string;
            money: number;
            respect: number;
            level: number;
            nextLevelAt: number;
            /** @description Equal respect shares one */
            rank: number;
            busyUntil: string | null;
            job: {
                id: string;
                name: string;
                money: number;
                busyHours: number;
                leftMs: number;
            } | null;
            waitingIn: {
                raceId: string;
                model: string;
                /** @constant */
                isRunning?: true;
            } | null;
            /** @description Of those that count */
            racesLeftToday: number;
            /** @description The rivals' ids, in each of today's friendlies that paid in full */
            friendlies: string[][];
            /** @description What races that are still on show have paid, for a page that does not want to give it away */
            onShow: {
                raceId: string;
                leftMs: number;
                prize: number;
                respect: number;
            }[];
        };
        TrackInput: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "standard" | "daily" | "map" | "user";
            lesson: string;
            /** @description The track's */
            version: number;
            /** @description Their version */
            physics: number;
            /** @description The centre line, in metres. The lap ends at the first point */
            points: [
                number,
                number
            ][];
            width: number;
            tickRate: number;
            /** @description In milliseconds */
            medals: {
                bronze: number;
                silver: number;
                gold: number;
                author: number;
            };
            /** @description What each medal pays, once */
            rewards: {
                bronze: number;
                silver: number;
                gold: number;
                author: number;
            };
            /** @description All that the simulation needs */
            design: {
                /** @enum {string} */
                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                readonly outline: [
                    number,
                    number
                ][];
                width: number;
                verge: number;
                readonly checkpoints: number[];
                readonly patches: {
                    /** @enum {string} */
                    surface: "asphalt" | "boost" | "gravel" | "ice" | "grass";
                    from: number;
                    to: number;
                    readonly across?: [
                        number,
                        number
                    ];
                }[];
                readonly shortCuts: {
                    from: number;
                    to: number;
                    width: number;
                    /** @enum {string} */
                    surface: "asphalt" | "boost" | "gravel" | "ice" | "grass";
                }[];
            };
            /** @description The medals on standard tracks that open it */
            needs: number;
            /** @description For the caller. The pages keep to it; the routes take any track */
            locked: boolean;
            /** @description The caller's best */
            medal: ("bronze" | "silver" | "gold" | "author") | null;
            /** @description The caller's */
            best: {
                house: {
                    timeMs: number;
                    driveId: string;
                } | null;
                garage: {
                    timeMs: number;
                    driveId: string;
                } | null;
            };
            /** @description When the next daily track takes this one's place */
            endsAt: string | null;
            /** @description Of a member's track */
            maker: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            layout: {
                /** @enum {string} */
                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                /** @enum {number} */
                width: 12 | 15 | 18;
                /** @description A closed loop, in metres with y downwards. The lap starts and ends at the first */
                points: {
                    x: number;
                    y: number;
                    /**
                     * @description Of the stretch to the next point
                     * @enum {string}
                     */
                    surface: "asphalt" | "gravel" | "ice";
                    pad?: {
                        /** @description How far along that stretch */
                        at: number;
                        /** @enum {string} */
                        lane: "middle" | "left" | "right";
                    };
                }[];
            } | null;
            /** @description A member's track that has gone. Only what was begun on it still opens */
            removed: boolean;
        };
        TrackTimeInput: {
            /** @description Equal times share one */
            place: number;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            };
            timeMs: number;
            driveId: string;
            /** @description null for the house car */
            model: string | null;
            /** Format: date-time */
            date: string;
        };
        DrivenCarInput: {
            /** @description null for the house car */
            model: string | null;
            urlImage: string | null;
            engineLevel: number;
            wheelsLevel: number;
            turbo: number;
            damage: number;
            /**
             * @description The house car has none, nor has a car of physics 1
             * @enum {string}
             */
            handling?: "grip" | "drift" | "heavy";
        };
        UserTrackInput: {
            id: string;
            name: string;
            maker: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            /** Format: date-time */
            date: string;
            /** @description A track as its maker drew it */
            layout: {
                /** @enum {string} */
                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                /** @enum {number} */
                width: 12 | 15 | 18;
                /** @description A closed loop, in metres with y downwards. The lap starts and ends at the first */
                points: {
                    x: number;
                    y: number;
                    /**
                     * @description Of the stretch to the next point
                     * @enum {string}
                     */
                    surface: "asphalt" | "gravel" | "ice";
                    pad?: {
                        /** @description How far along that stretch */
                        at: number;
                        /** @enum {string} */
                        lane: "middle" | "left" | "right";
                    };
                }[];
            };
            /** @description In milliseconds */
            medals: {
                bronze: number;
                silver: number;
                gold: number;
                author: number;
            };
            /** @description What the caller's best is good for */
            medal: ("bronze" | "silver" | "gold" | "author") | null;
            /** @description The caller's, in the house car */
            best: {
                timeMs: number;
                driveId: string;
            } | null;
        };
        DriveResultInput: {
            finished: boolean;
            timeMs: number | null;
            /** @description At each checkpoint that was passed, and at the line */
            splits: number[];
            /** @description The best that this lap is good for. null unless it is ranked */
            medal: ("bronze" | "silver" | "gold" | "author") | null;
            /** @description What this drive paid, when it was first sent */
            reward: number;
            ranked: boolean;
            /** @description Why it is not ranked. too-early: it came less than timeMs after its POST */
            reason: ("unfinished" | "too-early" | "copied" | "too-late") | null;
            /** @description Those that the player did not have */
            newMedals: ("bronze" | "silver" | "gold" | "author")[];
            /** @description With a guest's new medal: what all their medals will pay on signing up */
            rewardWaiting: number;
            /** @description The ids of the tracks that they opened */
            opened: string[];
            /** @description The player's best on the board, in the attempt, or in qualifying */
            improved: boolean;
            /** @description Of the player's best on the track's board, at that moment */
            place: number | null;
            /** @description For a qualifying lap, the share of pace that it is worth: up to 0.02 */
            pace: number | null;
        };
        GhostInput: {
            /** @description null for a medal's ghost */
            driveId: string | null;
            track: string;
            /** @description The track's */
            version: number;
            /** @description Their version */
            physics: number;
            /** @enum {string} */
            class: "house" | "garage";
            car: components["schemas"]["DrivenCarInput"];
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            ranked: boolean;
            /** @description The first position is at the start, and each next one this much later */
            stepMs: number;
            /** @description [x, y, heading in radians] */
            positions: [
                number,
                number,
                number
            ][];
            splits: number[];
            /** @description null if the lap was not finished */
            timeMs: number | null;
        };
        TimeTrialAttemptInput: {
            id: string;
            contestId: string;
            /** @description Its id */
            track: string;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            over: boolean;
            /** @description Until its window closes, by the server's clock */
            leftMs: number;
            /** @description That counted */
            laps: number;
            best: {
                timeMs: number;
                driveId: string;
            } | null;
        };
        SaysGameInput: {
            id: string;
            /** Format: date-time */
            date: string;
            /** @enum {string} */
            set: "classic" | "alternative" | "numbers" | "arrows";
            /** @enum {unknown} */
            goal: 8 | 14 | 20 | 31 | "endless";
            /** @enum {string} */
            mode: "standard" | "quick";
            /** @description Of the quick mode */
            rulesVersion?: number;
            /** @description The event that it is an attempt in. Until such a game is over, it has no players or sequence */
            contestId: string | null;
            sequence: string[];
            players: {
                userId: string | null;
                username: string;
                score: number;
                /** @enum {string} */
                outcome: "won" | "lost" | "draw";
                /** @description The milliseconds that each completed round's answer took */
                times: number[];
                /** @enum {string} */
                failure?: "wrong" | "late" | "quit";
                /** @description The wrong answer */
                gave?: string[];
            }[];
        };
        SolitaireSettingsInput: {
            sound: boolean;
            /** @description Safe cards go to the stacks by themselves */
            autoPlay: boolean;
            /** @description One tap plays a card to its best place */
            oneTap: boolean;
            /** @enum {string} */
            back: "classic" | "chequered" | "crimson" | "sunset";
            /** @enum {string} */
            cloth: "green" | "blue" | "burgundy" | "slate";
            fourColours: boolean;
            largeFaces: boolean;
            leftHanded: boolean;
        };
        ConcealedCardInput: {
            /** @constant */
            up: false;
        } | {
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            /** @enum {unknown} */
            value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
            /** @constant */
            up: true;
        };
        OpenCardInput: {
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            /** @enum {unknown} */
            value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
            up: boolean;
        };
        ConcealedTableInput: {
            pile1: components["schemas"]["ConcealedCardInput"][];
            pile2: components["schemas"]["ConcealedCardInput"][];
            pile3: components["schemas"]["ConcealedCardInput"][];
            pile4: components["schemas"]["ConcealedCardInput"][];
            pile5: components["schemas"]["ConcealedCardInput"][];
            pile6: components["schemas"]["ConcealedCardInput"][];
            pile7: components["schemas"]["ConcealedCardInput"][];
            stack1: components["schemas"]["ConcealedCardInput"][];
            stack2: components["schemas"]["ConcealedCardInput"][];
            stack3: components["schemas"]["ConcealedCardInput"][];
            stack4: components["schemas"]["ConcealedCardInput"][];
            draw: components["schemas"]["ConcealedCardInput"][];
            discard: components["schemas"]["ConcealedCardInput"][];
        } | {
            pile1: components["schemas"]["ConcealedCardInput"][];
            pile2: components["schemas"]["ConcealedCardInput"][];
            pile3: components["schemas"]["ConcealedCardInput"][];
            pile4: components["schemas"]["ConcealedCardInput"][];
            pile5: components["schemas"]["ConcealedCardInput"][];
            pile6: components["schemas"]["ConcealedCardInput"][];
            pile7: components["schemas"]["ConcealedCardInput"][];
            pile8: components["schemas"]["ConcealedCardInput"][];
            cell1: components["schemas"]["ConcealedCardInput"][];
            cell2: components["schemas"]["ConcealedCardInput"][];
            cell3: components["schemas"]["ConcealedCardInput"][];
            cell4: components["schemas"]["ConcealedCardInput"][];
            stack1: components["schemas"]["ConcealedCardInput"][];
            stack2: components["schemas"]["ConcealedCardInput"][];
            stack3: components["schemas"]["ConcealedCardInput"][];
            stack4: components["schemas"]["ConcealedCardInput"][];
        } | {
            pile1: components["schemas"]["ConcealedCardInput"][];
            pile2: components["schemas"]["ConcealedCardInput"][];
            pile3: components["schemas"]["ConcealedCardInput"][];
            pile4: components["schemas"]["ConcealedCardInput"][];
            pile5: components["schemas"]["ConcealedCardInput"][];
            pile6: components["schemas"]["ConcealedCardInput"][];
            pile7: components["schemas"]["ConcealedCardInput"][];
            pile8: components["schemas"]["ConcealedCardInput"][];
            pile9: components["schemas"]["ConcealedCardInput"][];
            pile10: components["schemas"]["ConcealedCardInput"][];
            stack1: components["schemas"]["ConcealedCardInput"][];
            stack2: components["schemas"]["ConcealedCardInput"][];
            stack3: components["schemas"]["ConcealedCardInput"][];
            stack4: components["schemas"]["ConcealedCardInput"][];
            stack5: components["schemas"]["ConcealedCardInput"][];
            stack6: components["schemas"]["ConcealedCardInput"][];
            stack7: components["schemas"]["ConcealedCardInput"][];
            stack8: components["schemas"]["ConcealedCardInput"][];
            draw: components["schemas"]["ConcealedCardInput"][];
        };
        OpenTableInput: {
            pile1: components["schemas"]["OpenCardInput"][];
            pile2: components["schemas"]["OpenCardInput"][];
            pile3: components["schemas"]["OpenCardInput"][];
            pile4: components["schemas"]["OpenCardInput"][];
            pile5: components["schemas"]["OpenCardInput"][];
            pile6: components["schemas"]["OpenCardInput"][];
            pile7: components["schemas"]["OpenCardInput"][];
            stack1: components["schemas"]["OpenCardInput"][];
            stack2: components["schemas"]["OpenCardInput"][];
            stack3: components["schemas"]["OpenCardInput"][];
            stack4: components["schemas"]["OpenCardInput"][];
            draw: components["schemas"]["OpenCardInput"][];
            discard: components["schemas"]["OpenCardInput"][];
        } | {
            pile1: components["schemas"]["OpenCardInput"][];
            pile2: components["schemas"]["OpenCardInput"][];
            pile3: components["schemas"]["OpenCardInput"][];
            pile4: components["schemas"]["OpenCardInput"][];
            pile5: components["schemas"]["OpenCardInput"][];
            pile6: components["schemas"]["OpenCardInput"][];
            pile7: components["schemas"]["OpenCardInput"][];
            pile8: components["schemas"]["OpenCardInput"][];
            cell1: components["schemas"]["OpenCardInput"][];
            cell2: components["schemas"]["OpenCardInput"][];
            cell3: components["schemas"]["OpenCardInput"][];
            cell4: components["schemas"]["OpenCardInput"][];
            stack1: components["schemas"]["OpenCardInput"][];
            stack2: components["schemas"]["OpenCardInput"][];
            stack3: components["schemas"]["OpenCardInput"][];
            stack4: components["schemas"]["OpenCardInput"][];
        } | {
            pile1: components["schemas"]["OpenCardInput"][];
            pile2: components["schemas"]["OpenCardInput"][];
            pile3: components["schemas"]["OpenCardInput"][];
            pile4: components["schemas"]["OpenCardInput"][];
            pile5: components["schemas"]["OpenCardInput"][];
            pile6: components["schemas"]["OpenCardInput"][];
            pile7: components["schemas"]["OpenCardInput"][];
            pile8: components["schemas"]["OpenCardInput"][];
            pile9: components["schemas"]["OpenCardInput"][];
            pile10: components["schemas"]["OpenCardInput"][];
            stack1: components["schemas"]["OpenCardInput"][];
            stack2: components["schemas"]["OpenCardInput"][];
            stack3: components["schemas"]["OpenCardInput"][];
            stack4: components["schemas"]["OpenCardInput"][];
            stack5: components["schemas"]["OpenCardInput"][];
            stack6: components["schemas"]["OpenCardInput"][];
            stack7: components["schemas"]["OpenCardInput"][];
            stack8: components["schemas"]["OpenCardInput"][];
            draw: components["schemas"]["OpenCardInput"][];
        };
        MoveInput: {
            cards: {
                /** @enum {string} */
                suit: "clubs" | "diamonds" | "hearts" | "spades";
                /** @enum {unknown} */
                value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
            }[];
            /** @enum {string} */
            src: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
            /** @enum {string} */
            dst: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
        };
        SolitaireSummaryInput: {
            id: string;
            /** @enum {string} */
            variant: "klondike" | "freecell" | "spider";
            /** @description In Klondike */
            drawCount: (1 | 3) | null;
            /** @description In Spider */
            suits: (1 | 2 | 4) | null;
            /** @enum {string} */
            status: "playing" | "won" | "given-up";
            version: number;
            moves: number;
            score: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Every card then shows as face down. A move resumes the game */
            paused: boolean;
            ranked: boolean;
            /** @enum {string} */
            deal: "random" | "winnable" | "daily" | "easy" | "medium" | "hard" | "supplied" | "numbered";
            dealNumber: number | null;
            /** @description For an easy, medium or hard deal: the moves of the solver's win */
            par: number | null;
            /** @description While its day lasts, a daily deal has no hint, history or review */
            secretUntil: string | null;
            /** @description The event that it is an attempt in. Until that closes, it has no hint, undo, history or review */
            contestId: string | null;
            /** Format: date-time */
            dateCreated: string;
        };
        SolitaireGameInput: {
            id: string;
            /** @enum {string} */
            variant: "klondike" | "freecell" | "spider";
            /** @description In Klondike */
            drawCount: (1 | 3) | null;
            /** @description In Spider */
            suits: (1 | 2 | 4) | null;
            /** @enum {string} */
            status: "playing" | "won" | "given-up";
            version: number;
            moves: number;
            score: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Every card then shows as face down. A move resumes the game */
            paused: boolean;
            ranked: boolean;
            /** @enum {string} */
            deal: "random" | "winnable" | "daily" | "easy" | "medium" | "hard" | "supplied" | "numbered";
            dealNumber: number | null;
            /** @description For an easy, medium or hard deal: the moves of the solver's win */
            par: number | null;
            /** @description While its day lasts, a daily deal has no hint, history or review */
            secretUntil: string | null;
            /** @description The event that it is an attempt in. Until that closes, it has no hint, undo, history or review */
            contestId: string | null;
            /** Format: date-time */
            dateCreated: string;
            /** @description The running total, which may be negative. The score is this, or 0 */
            points: number;
            /** @description Where playedSeconds stops, unless a move is made */
            maxPlayedSeconds: number;
            hinted: boolean;
            canFinish: boolean;
            canUndo: boolean;
            canRedo: boolean;
            /** @constant */
            revealed: false;
            state: components["schemas"]["ConcealedTableInput"];
        } | {
            id: string;
            /** @enum {string} */
            variant: "klondike" | "freecell" | "spider";
            /** @description In Klondike */
            drawCount: (1 | 3) | null;
            /** @description In Spider */
            suits: (1 | 2 | 4) | null;
            /** @enum {string} */
            status: "playing" | "won" | "given-up";
            version: number;
            moves: number;
            score: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Every card then shows as face down. A move resumes the game */
            paused: boolean;
            ranked: boolean;
            /** @enum {string} */
            deal: "random" | "winnable" | "daily" | "easy" | "medium" | "hard" | "supplied" | "numbered";
            dealNumber: number | null;
            /** @description For an easy, medium or hard deal: the moves of the solver's win */
            par: number | null;
            /** @description While its day lasts, a daily deal has no hint, history or review */
            secretUntil: string | null;
            /** @description The event that it is an attempt in. Until that closes, it has no hint, undo, history or review */
            contestId: string | null;
            /** Format: date-time */
            dateCreated: string;
            /** @description The running total, which may be negative. The score is this, or 0 */
            points: number;
            /** @description Where playedSeconds stops, unless a move is made */
            maxPlayedSeconds: number;
            hinted: boolean;
            canFinish: boolean;
            canUndo: boolean;
            canRedo: boolean;
            /** @constant */
            revealed: true;
            state: components["schemas"]["OpenTableInput"];
        };
        /** @description With Prefer: return=minimal. Lay it over the game as it was */
        SolitaireChangeInput: {
            version: number;
            moves: number;
            score: number;
            /** @description The running total, which may be negative. The score is this, or 0 */
            points: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Where playedSeconds stops, unless a move is made */
            maxPlayedSeconds: number;
            ranked: boolean;
            canFinish: boolean;
            canUndo: boolean;
            canRedo: boolean;
            /** @description The places that changed */
            state: {
                [key: string]: components["schemas"]["ConcealedCardInput"][];
            };
        };
        SolitaireErrorInput: {
            /** @description A sentence that a player can act on */
            error: string;
            /** @description Stable, such as solitaire/stale-version */
            code: string;
            /** @description A message for each bad field */
            fields?: {
                [key: string]: string;
            };
            game?: components["schemas"]["SolitaireGameInput"];
            /** @description How many cards can move, when a run is too long */
            limit?: number;
        };
        SolitairePuzzleInput: {
            /** @enum {string} */
            grade: "easy" | "medium" | "hard";
            /** @description FreeCell with four piles and one cell */
            state: {
                [key: string]: components["schemas"]["OpenCardInput"][];
            };
            /** @description How many moves there are, of which one wins */
            choices: number;
            tries: number;
            /** @description A whole win, once the caller has found its first move */
            solution: components["schemas"]["MoveInput"][] | null;
        };
        SolitaireRecordInput: {
            played: number;
            won: number;
            streak: number;
            bestStreak: number;
            bestSeconds: number | null;
            bestScore: number | null;
            /** @description Of all these games together */
            playedSeconds: number;
            bestPlayedSeconds: number | null;
        };
        Error: {
            /** @description A sentence that a player can act on */
            error: string;
            /** @description Stable, such as solitaire/stale-version */
            code: string;
            /** @description A message for each bad field */
            fields?: {
                [key: string]: string;
            };
        };
        Message: {
            id: string;
            values?: {
                [key: string]: (string | number | boolean | components["schemas"]["Message"]) | null;
            };
        };
        /** @description English in ICU syntax, with its values. The pages translate it */
        Translatable: string | components["schemas"]["Message"];
        PublicUser: {
            id: string;
            username: string;
            /** @description A guest's name from a party. Show it in place of the username */
            nickname?: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /** @enum {string} */
            role: "user" | "moderator" | "admin";
            guest: boolean;
            /** Format: date-time */
            dateRegistered: string;
            /**
             * Format: date-time
             * @description Only for staff, and for the user
             */
            lastLoginDate?: string;
        };
        User: {
            id: string;
            username: string;
            /** @description A guest's name from a party. Show it in place of the username */
            nickname?: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /** @enum {string} */
            role: "user" | "moderator" | "admin";
            guest: boolean;
            /** Format: date-time */
            dateRegistered: string;
            /** Format: date-time */
            lastLoginDate: string;
            email: string | null;
            /** @description The one that they chose for the pages */
            language?: string;
            /**
             * @description Until the member says that their latest code is saved
             * @constant
             */
            recoveryCodeUnsaved?: true;
            /**
             * @description A member who has only single sign-on
             * @constant
             */
            passwordless?: true;
        };
        Login: {
            user: components["schemas"]["User"];
            /** @description The session, good for 12 hours */
            token: string;
            /** @description Gets a new session, until 90 days after its last use */
            deviceToken?: string;
        };
        SignUp: {
            user: components["schemas"]["User"];
            /** @description The session, good for 12 hours */
            token: string;
            /** @description Gets a new session, until 90 days after its last use */
            deviceToken?: string;
            recoveryCode: string;
        };
        Sheet: {
            /** @description 0 when the columns have no names */
            headerRow: number;
            fields: {
                key: string;
                label: string;
                isRequired: boolean;
            }[];
            columns: {
                letter: string;
                heading: string;
                field: string | null;
            }[];
            firstRows: {
                number: number;
                cells: string[];
            }[];
            /** @description The ways to read a file that is not Unicode */
            encodings?: {
                encoding: string;
                label: string;
                /** @description The first cells with letters beyond ASCII, as it reads them */
                sample: string[];
                isUsed: boolean;
            }[];
            /** @description A workbook's visible sheets that are not empty, if it has several */
            sheets?: {
                name: string;
                isUsed: boolean;
            }[];
        };
        Show: {
            id: string;
            /** @description The page where it can be watched */
            link: string;
            /** @description What a board would give away, in words */
            secret: string;
            leftMs: number;
            /** @description What it has paid */
            money: number;
            /** @description Those that it may have changed */
            boards: string[];
        };
        ManagedUser: {
            id: string;
            username: string;
            /** @description A guest's name from a party. Show it in place of the username */
            nickname?: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /** @enum {string} */
            role: "user" | "moderator" | "admin";
            guest: boolean;
            /** Format: date-time */
            dateRegistered: string;
            /** Format: date-time */
            lastLoginDate: string;
            email: string | null;
            /** @description The one that they chose for the pages */
            language?: string;
            /**
             * @description Until the member says that their latest code is saved
             * @constant
             */
            recoveryCodeUnsaved?: true;
            /**
             * @description A member who has only single sign-on
             * @constant
             */
            passwordless?: true;
            money: number;
            suspended: boolean;
            /** @description Of the suspension */
            reason?: string;
            /**
             * @description From a roster, and has not logged in yet
             * @constant
             */
            isUnclaimed?: true;
        };
        Invite: {
            id: string;
            /** @description For the invite field of a sign-up */
            code: string;
            url: string;
            label: string;
            uses: number | null;
            used: number;
            /** @enum {string} */
            state: "open" | "spent" | "expired";
            expiresAt: string | null;
            /** Format: date-time */
            date: string;
        };
        GroupSummary: {
            id: string;
            name: string;
            link: string;
            /** @description How many members it has, besides its leaders */
            size: number;
            /** @description The caller leads it, or is an admin */
            mayLead: boolean;
            /** Format: date-time */
            date: string;
        };
        GroupPerson: {
            id: string;
            username: string;
            /** @description Empty for visitors and guests, unless it is their own */
            name: string;
            /** @description The address of the user's picture */
            image: string;
            /**
             * @description From a roster, and has not logged in yet
             * @constant
             */
            isUnclaimed?: true;
        };
        Group: {
            id: string;
            name: string;
            link: string;
            /** @description How many members it has, besides its leaders */
            size: number;
            /** @description The caller leads it, or is an admin */
            mayLead: boolean;
            /** Format: date-time */
            date: string;
            leaders: components["schemas"]["GroupPerson"][];
            /** @description Only a leader sees those who have not logged in yet */
            members: components["schemas"]["GroupPerson"][];
            /** @description Of those members */
            userIds: string[];
        };
        Slip: {
            /** @description The resetToken for POST /auth/recover */
            code: string;
            url: string;
            /** Format: date-time */
            expiresAt: string;
        };
        Roster: {
            created: number;
            people: {
                row: number;
                username: string;
                name: string;
                email: string | null;
                class?: string;
                /**
                 * @description waiting: has an account, and has not used a slip. Only new and waiting get a slip
                 * @enum {string}
                 */
                status: "new" | "waiting" | "member" | "suspended";
                note?: string;
                /** @description Not in a preview */
                slip?: components["schemas"]["Slip"];
            }[];
            /** @description Those that the class column names, and those that people leave */
            groups: {
                /** @description null until it is made */
                id: string | null;
                name: string;
                isNew: boolean;
                /** @description How many of the roster are in it afterwards */
                people: number;
                joining: number;
                leaving: number;
                /**
                 * @description A limit keeps some of them out
                 * @constant
                 */
                isFull?: true;
            }[];
            problems: {
                /** @description As a spreadsheet numbers it */
                row: number;
                /** @description Its name, or else its letter */
                column: string;
                message: string;
                /** @description Answer it with same or different */
                question?: {
                    name: string;
                    class?: string;
                    /** @description The accounts that the row may mean */
                    candidates: {
                        username: string;
                        name: string;
                        /** @description In the last roster that gave one */
                        class?: string;
                        /**
                         * @description waiting: has an account, and has not used a slip. Only new and waiting get a slip
                         * @enum {string}
                         */
                        status: "new" | "waiting" | "member" | "suspended";
                        /** Format: date-time */
                        dateRegistered: string;
                    }[];
                };
            }[];
            /** @description In which a text file was read */
            encoding?: string;
            /** @description The file is not Unicode, and no encoding was given */
            encodingGuessed?: boolean;
            /** @description In a preview */
            sheet?: components["schemas"]["Sheet"];
        };
        Challenge: {
            /** @description The same every day */
            key: string;
            game: string;
            title: string;
            /** @description The page where it is played */
            link: string;
            goal: number;
            reward: number;
            /** @description This challenge on this day */
            id: string;
            /** @description The caller's best of the day, up to the goal */
            progress: number;
            done: boolean;
            claimed: boolean;
            /** @description The game that did it, such as a race, while players are still watching how it ends */
            onShow?: {
                id: string;
                leftMs: number;
            };
        };
        Image: {
            id: string;
            url: string;
            thumbnail: string;
        };
        Board: {
            id: string;
            game: string;
            title: string;
            /** @description The page where one gets onto this board */
            play: string;
            membersOnly: boolean;
            /** @description The fields that this board's entries have besides the common ones */
            columns: {
                key: string;
                label: string;
                /** @enum {string} */
                kind: "number" | "seconds" | "text";
            }[];
            /** @description Where all entries score the same: the key of the column that orders them */
            decidedBy?: string;
        };
        BoardEntry: {
            /** @description Within its board */
            id: string;
            /** @description Equal results share one: 1, 2, 2, 4 */
            place: number;
            /** @description The same as place */
            rank: number;
            /** @description Its line in the table: 1, 2, 3, 4. Of equal results, the earlier comes first */
            position: number;
            user: components["schemas"]["PublicUser"];
            score: number;
            /** Format: date-time */
            date: string;
            /** @description The page where the game can be watched */
            link: string;
        } & {
            [key: string]: unknown;
        };
        Standings: {
            top: components["schemas"]["BoardEntry"][];
            /** @description The caller's best entry, with two neighbours on each side */
            me: ({
                /** @description Within its board */
                id: string;
                /** @description Equal results share one: 1, 2, 2, 4 */
                place: number;
                /** @description The same as place */
                rank: number;
                /** @description Its line in the table: 1, 2, 3, 4. Of equal results, the earlier comes first */
                position: number;
                user: components["schemas"]["PublicUser"];
                score: number;
                /** Format: date-time */
                date: string;
                /** @description The page where the game can be watched */
                link: string;
                above: components["schemas"]["BoardEntry"][];
                below: components["schemas"]["BoardEntry"][];
            } & {
                [key: string]: unknown;
            }) | null;
        };
        ResultColumn: {
            key: string;
            label: string;
            /** @enum {string} */
            kind: "number" | "seconds" | "milliseconds";
        };
        Format: {
            id: string;
            feature: string;
            title: string;
            /** @description What a host reads when choosing a game */
            card?: {
                /** @description What players do, in one short sentence */
                line: string;
                /** @enum {string} */
                kind: "knowing" | "drawing" | "writing" | "guessing" | "reflexes" | "patience";
                /** @description Where a party's round needs more than one */
                fewestPlayers?: number;
            };
            /** @description Where the game is a plug-in. Pictures are addresses */
            plugin?: {
                /** @description The folder of its files for the browser. It changes whenever they do */
                url: string;
                picture?: string;
                briefing: {
                    text: string;
                    picture?: string;
                }[];
            };
            /** @description The host can pause a party's round of it */
            pausable: boolean;
            /** @description A JSON Schema. Every option has a default */
            options: {
                [key: string]: unknown;
            };
            /** @description The fields of a result */
            columns: components["schemas"]["ResultColumn"][];
            /** @description The usual length of a party's round */
            partySeconds: number;
            /** @description The most players that a party's round of it holds */
            partyPlayers: number;
            /** @description It cannot be played in an event */
            partyOnly: boolean;
            /** @description The game ends a party's round, whatever its seconds */
            selfTimed: boolean;
        };
        Standing: {
            /** @description Equal results share one: 1, 2, 2, 4 */
            place: number;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            };
            /** @description Of the best attempt */
            result: {
                [key: string]: number;
            };
            attempts: number;
            /** @description The best attempt's page. Until the close, only for its own player */
            link: string | null;
            /** @description An attempt is in progress */
            playing: boolean;
            /** @description false for a result of nothing, which wins nothing */
            scored: boolean;
        };
        Contest: {
            id: string;
            /** @description A party's round is named in the caller's language */
            title: string;
            /** @description The page of the event, duel or party that it belongs to */
            link: string;
            /** @description Everyone plays at once, as in a party's round */
            live: boolean;
            /** @description It is between two players */
            duel: boolean;
            /** @description Until the close, by the server's clock */
            leftMs: number;
            /** @description Its clock stands still. A match says this itself */
            paused: boolean;
            /** @description Every attempt has ended, and can be watched */
            settled: boolean;
            players: number;
            /** @description The caller's, once somebody has scored */
            place: number | null;
        };
        DailyCard: {
            /** @description In the site's time zone, as 2026-03-11 */
            date: string;
            today: string;
            /**
             * Format: date-time
             * @description When today ends
             */
            endsAt: string;
            games: {
                /** @description The same every day */
                key: string;
                title: string;
                /** @description The page where today's is played */
                link: string;
                /**
                 * @description Of its result
                 * @enum {string}
                 */
                unit: "points" | "milliseconds" | "rounds";
                membersOnly: boolean;
                /** @description Only the first attempt of the day has a result */
                hasOneTry: boolean;
                /** @description As the FEATURES setting has it */
                feature: string;
                /** @description By the caller, with or without a result */
                played: boolean;
                result: number | null;
                place: number | null;
                /** @description What that place adds to the caller's total */
                points: number;
                /** @description Those with a result */
                players: number;
            }[];
            /** @description The days in a row on which the caller played any, up to today or yesterday */
            streak: number;
            points: number;
            /** @description The caller's, by the points of all games */
            place: number | null;
            players: number;
            leaders: {
                user: components["schemas"]["PublicUser"];
                place: number;
                points: number;
            }[];
            /** @description What the caller played in that month, and in the six days before it */
            days: {
                date: string;
                games: string[];
            }[];
        };
        DuelPlayer: {
            /** @description null once the account is deleted */
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
                guest: boolean;
            } | null;
            /** @enum {string} */
            progress: "waiting" | "playing" | "done";
            /** @description While the duel is open, only for that player */
            result: {
                [key: string]: number;
            } | null;
            /** @description Their game's page. While the duel is open, only for that player */
            link: string | null;
        };
        Duel: {
            id: string;
            link: string;
            /** @description The link, to send to someone */
            url: string;
            /**
             * @description expired: the week passed before both had played
             * @enum {string}
             */
            status: "open" | "finished" | "expired" | "declined" | "cancelled";
            /** @description null until it is finished, and for a tie */
            winnerId: string | null;
            winner: ("challenger" | "opponent" | "tie") | null;
            format: string;
            formatTitle: string;
            /** @description The title of what the options name, such as a quiz */
            subject: string | null;
            gameText: components["schemas"]["Translatable"];
            options: {
                [key: string]: unknown;
            };
            rules: string;
            rulesText: components["schemas"]["Translatable"];
            columns: components["schemas"]["ResultColumn"][];
            challenger: components["schemas"]["DuelPlayer"];
            /** @description null until someone takes the link */
            opponent: components["schemas"]["DuelPlayer"] | null;
            /** @description The caller's */
            side: ("challenger" | "opponent") | null;
            mayDecline: boolean;
            mayCancel: boolean;
            /** @description Only for its players */
            rematchId: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            closesAt: string;
            /** @description Until the close, by the server's clock */
            leftMs: number;
        };
        Event: {
            id: string;
            version: number;
            title: string;
            link: string;
            format: string;
            feature: string;
            formatTitle: string;
            gameText: components["schemas"]["Translatable"];
            options: {
                [key: string]: unknown;
            };
            /** @description In a sentence */
            rules: string;
            rulesText: components["schemas"]["Translatable"];
            /** @description The fields of a result */
            columns: components["schemas"]["ResultColumn"][];
            /** Format: date-time */
            opensAt: string;
            /** Format: date-time */
            closesAt: string;
            /** @description Until it opens or, while it is open, until it closes, by the server's clock */
            leftMs: number;
            attempts: number;
            prizes: number[];
            repeat: ("daily" | "weekly") | null;
            official: boolean;
            groupId: string | null;
            /** @description null too once the group is deleted */
            groupName: string | null;
            /** @enum {string} */
            status: "upcoming" | "open" | "closed" | "cancelled";
            closedEarly: boolean;
            /** @description The prizes are paid, and the trophies given */
            final: boolean;
            /** @description Someone has played, so the format and its options are fixed */
            begun: boolean;
            holder: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            players: number;
            /** @description Those in first place, once it is final; at most three */
            winners: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            }[];
            /** @description The next of its series, once that has appeared */
            nextId: string | null;
            /** @description Whether the caller may edit, close or cancel it */
            mayChange: boolean;
            /** @description Its game has a report, which the caller may read */
            mayReport: boolean;
            /** @description An account that signed up by itself after the opening must be let in */
            barsNewcomers: boolean;
            /** @description The caller has such an account, and has not been let in */
            tooNew: boolean;
            /** @description Whether the caller may let newcomers in */
            mayAdmit: boolean;
            /** @description The newcomers who were let in. Empty unless the caller may do that */
            admitted: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            }[];
            /** @description The caller's entry */
            me: {
                /** @description null if it is struck, nobody has scored, or the event is cancelled */
                place: number | null;
                /** @description Has the fields that the format's columns name */
                result: {
                    [key: string]: number;
                };
                attempts: number;
                /** @description The page of the attempt in progress */
                playing: string | null;
                prize: number;
                struckFor: string | null;
            } | null;
        };
        Homework: {
            items: {
                id: string;
                title: string;
                link: string;
                /** Format: date-time */
                closesAt: string;
                /** @enum {string} */
                status: "upcoming" | "open" | "closed" | "cancelled";
                /** @description The fields of a result */
                columns: components["schemas"]["ResultColumn"][];
                done: number;
                /** @description How many were to do it */
                due: number;
            }[];
            page: number;
            size: number;
            total: number;
            rows: {
                user: components["schemas"]["GroupPerson"];
                /** @description One for each of items */
                marks: {
                    /**
                     * @description started: no attempt was finished in time. excused: it closed before they joined
                     * @enum {string}
                     */
                    state: "done" | "started" | "missing" | "struck" | "excused";
                    /** @description Of the best attempt */
                    result: {
                        [key: string]: number;
                    } | null;
                }[];
            }[];
        };
        Season: {
            id: string;
            version: number;
            title: string;
            link: string;
            /** @enum {string} */
            status: "running" | "ended";
            endedAt: string | null;
            /** @description In the order of their closing */
            eventIds: string[];
            events: {
                id: string;
                title: string;
                link: string;
                /** Format: date-time */
                closesAt: string;
                /** @enum {string} */
                status: "upcoming" | "open" | "closed" | "cancelled";
                /** @description The prizes are paid, and the trophies given */
                final: boolean;
            }[];
        };
        SeasonStanding: {
            place: number;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            };
            points: number;
            /** @description For each of the season's events: the place that earned points */
            places: (number | null)[];
        };
        Trophy: {
            place: number;
            title: string;
            eventId?: string;
            seasonId?: string;
            link: string;
            /** Format: date-time */
            at: string;
            /** @description How many played in the event, or won points in the season */
            players: number;
            /** @description Staff made the event official, or ran the season */
            official: boolean;
        };
        Match: {
            id: string;
            /** @description The format's id */
            game: string;
            phase: string;
            /** @description Counts the phases, from 0 */
            step: number;
            /** @description Rises with every change that is not a player's act. Keep the view with the highest */
            revision: number;
            /** @description null while it is paused or waits for the host */
            endsAt: string | null;
            /** @description Of the phase, also while it is paused */
            leftMs: number | null;
            /** @description Of the whole phase */
            lengthMs: number | null;
            paused: boolean;
            ended: boolean;
            /** @description The game had a fault, which ends its match with no points */
            failed: boolean;
            /** @description What the game shows this viewer */
            view: unknown;
            selfPaced: boolean;
            contestId: string;
            isHost: boolean;
            isPlayer: boolean;
            /** @description The caller has acted in this phase */
            done: boolean;
            players: number;
            /** @description The first five who have scored */
            leaders: {
                score: number;
                place: number;
                userId: string;
                nickname: string;
            }[];
            /** @description null for those who do not play, and in an event until it has closed */
            me: {
                score: number;
                place: number;
            } | null;
            /** @description The nicknames of the players whom the view names by id */
            names: {
                [key: string]: string;
            };
        };
        MatchReport: {
            title: string;
            questions: {
                text: string;
                /** @description How many players it was put to */
                asked: number;
                answered: number;
                /** @description null where there is no right answer */
                right: number | null;
            }[];
            /** @description Indexes into questions, the hardest first */
            hardest: number[];
            players: {
                userId: string;
                name: string;
                score: number;
                right: number;
                answers: ({
                    text: string;
                    correct: boolean | null;
                    points: number;
                } | null)[];
            }[];
        };
        WordList: {
            id: string;
            /** @enum {string} */
            kind: "words" | "prompts" | "categories";
            title: string;
            count: number;
            /** Format: date-time */
            changedAt: string;
            items: string[];
        };
        LiveRoom: {
            id: string;
            /** @description For a party's round, the format's id */
            game: string;
            rulesVersion: number;
            /** @enum {string} */
            status: "open" | "paused" | "ended" | "void";
            /** @description How often a party's round has started again, since its process died */
            restarts: number;
            contestId: string | null;
            setup: unknown;
            seats: {
                /** @description Absent for a bot */
                userId?: string;
                /** @description Empty for someone who has gone */
                name: string;
            }[];
            /** @description The caller's, counted from 0 */
            seat: number | null;
            /** @description No place below the fifth is to be shown, but one's own */
            showsOnlyTop: boolean;
        };
        LiveReplay: {
            id: string;
            /** @description For a party's round, the format's id */
            game: string;
            rulesVersion: number;
            /** @enum {string} */
            status: "open" | "paused" | "ended" | "void";
            /** @description How often a party's round has started again, since its process died */
            restarts: number;
            contestId: string | null;
            setup: unknown;
            seats: {
                /** @description Absent for a bot */
                userId?: string;
                /** @description Empty for someone who has gone */
                name: string;
            }[];
            /** @description The caller's, counted from 0 */
            seat: number | null;
            /** @description No place below the fifth is to be shown, but one's own */
            showsOnlyTop: boolean;
            ticks: number;
            outcome: unknown;
            /** @description For each seat, its record in base64 */
            inputs: string[];
        };
        PartyPlayer: {
            userId: string;
            nickname: string;
            connected: boolean;
            /** @description null while the party has no teams */
            teamId: string | null;
            /** @description During a briefing: they have tapped Ready */
            ready?: boolean;
            points: number;
            /** @description Equal points share one */
            place: number;
        };
        PartyTeam: {
            id: string;
            name: string;
            /** @description A light one, as #rrggbb */
            colour: string;
            /** @enum {string} */
            shape: "triangle" | "circle" | "square" | "hexagon" | "moon" | "heart" | "drop" | "star" | "bolt" | "diamond" | "crown" | "cross";
            /** @description The sum of its `teamPoints` in the rounds */
            points: number;
            place: number;
            size: number;
        };
        RoundStanding: {
            /** @description null once a round in which nobody scored has ended */
            place: number | null;
            user: {
                id: string;
                username: string;
            };
            nickname: string;
            /** @description Has the fields that the format's columns name */
            result: {
                [key: string]: number;
            };
            attempts: number;
            /** @description The game's page, once the round is final */
            link: string | null;
            playing: boolean;
            /** @description false for a result of nothing */
            scored: boolean;
            /** @description 0 until the round is final */
            points: number;
        };
        PartyRound: {
            format: string;
            options: {
                [key: string]: unknown;
            };
            seconds: number;
            /** @description It gives no points */
            practice: boolean;
            /** @description The format's */
            title: string;
            /** @description The contestId of its games */
            id: string;
            /** @description Where the room shares one game, once it has started. That ends the round, so endsAt is only a limit */
            matchId: string | null;
            /** @description Likewise, where that game is played in a live room */
            liveRoomId: string | null;
            /** @description Its match has one, for the host */
            hasReport: boolean;
            number: number;
            /** @description Empty for a game that the site no longer has */
            feature: string;
            /** @description In a sentence */
            rules: string;
            rulesText: components["schemas"]["Translatable"];
            columns: components["schemas"]["ResultColumn"][];
            /** @description The score of a perfect game, where there is one */
            goal: number | null;
            /** @description Last one standing: a player who is no longer playing is out */
            knockout: boolean;
            /** @description The points for first place */
            worth: number;
            /** @enum {string} */
            status: "briefing" | "running" | "ended";
            /** @description During the briefing: how many players have tapped Ready */
            readyCount: number;
            /** @description false for a game that runs in the browser */
            pausable: boolean;
            /** @description Its status stays `running`, and `endsAt` moves when it is resumed */
            paused: boolean;
            /** @description While it is paused, unless it is a match: the time that it has left */
            leftMs: number | null;
            /** @description It ended with no standings and no points */
            skipped: boolean;
            /** @description Once it is final, by team: the mean points of the members who took part */
            teamPoints: {
                [key: string]: number;
            };
            /** @description Its points have been given. That can take a few seconds after its end */
            final: boolean;
            /**
             * Format: date-time
             * @description During the briefing, this and `endsAt` are days away
             */
            startsAt: string;
            /** Format: date-time */
            endsAt: string;
            /** @description Best first */
            standings: components["schemas"]["RoundStanding"][];
        };
        Party: {
            id: string;
            code: string;
            joinUrl: string;
            /** @description Its last part is the screen's token */
            screenUrl: string;
            hostId: string;
            hostName: string;
            /** @description For two minutes, so that any player may take over. Never with a `groupId`, generated `nicknames` or the `ranking` `top` */
            hostAway: boolean;
            /** @enum {string} */
            status: "lobby" | "playing" | "ended";
            locked: boolean;
            admitGuests: boolean;
            groupId: string | null;
            teamChoice: boolean;
            /** @enum {string} */
            nicknames: "chosen" | "generated";
            /** @enum {string} */
            ranking: "all" | "top";
            allowRudeWords: boolean;
            reactions: boolean;
            inviteSignUp: boolean;
            /** @description Of the big screen and the games' built-in words */
            language: string;
            /** @description The big screen is to show nothing */
            curtain: boolean;
            /** @description The party in which this room plays again. Phones go there, and the screen connects anew */
            nextId: string | null;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description The server's clock
             */
            now: string;
            /** @description The rounds still to come. One with a `problem` will be skipped */
            playlist: {
                format: string;
                options: {
                    [key: string]: unknown;
                };
                seconds: number;
                /** @description It gives no points */
                practice: boolean;
                /** @description The format's */
                title: string;
                /** @description Why it cannot be played now: the refusal that starting it would get */
                problem: {
                    /** @description parties/too-few-players, parties/too-many-players, contests/switched-off, or the game's own */
                    code: string;
                    message: string;
                    /** @description Of the message */
                    sentences: components["schemas"]["Translatable"][];
                } | null;
            }[];
            /** @description The formats that this room has played, and needs no briefing for */
            briefed: string[];
            /** @description Best first. Empty without teams */
            teams: components["schemas"]["PartyTeam"][];
            /** @description Even where `players` holds only some of them */
            playerCount: number;
            /** @description Best first, and then as they joined */
            players: components["schemas"]["PartyPlayer"][];
            /** @description For the host and the screen: the latest 100 players as they joined, whatever the `ranking` */
            arrivals: {
                userId: string;
                nickname: string;
                connected: boolean;
                /** @description null while the party has no teams */
                teamId: string | null;
                /** @description During a briefing: they have tapped Ready */
                ready?: boolean;
            }[];
            /** @description For the host: seats that someone asks for from another browser */
            claims: {
                id: string;
                userId: string;
                nickname: string;
                /** @description Two digits, which the phone and the host both see */
                number: number;
            }[];
            rounds: components["schemas"]["PartyRound"][];
        };
        Preset: {
            rounds: {
                format: string;
                options: {
                    [key: string]: unknown;
                };
                seconds: number;
                /** @description It gives no points */
                practice: boolean;
                /** @description The format's */
                title: string;
            }[];
            /** @description About how long it all takes, with briefings, results and the podium */
            seconds: number;
            /** @description Fields for PUT /api/parties/{id} */
            settings: {
                /**
                 * @description `generated` gives every player a friendly name, at once, unless the host has named them
                 * @enum {string}
                 */
                nicknames?: "chosen" | "generated";
                /**
                 * @description With `top`, the screen and the players get only the first five, and each player their own place
                 * @enum {string}
                 */
                ranking?: "all" | "top";
                /** @description false keeps the pages from inviting guests to sign up */
                inviteSignUp?: boolean;
                /** @description For adults: in nicknames, and in what players write */
                allowRudeWords?: boolean;
            };
            /** @enum {string} */
            audience: "colleagues" | "class" | "gamers";
            minutes: number;
        };
        Playlist: {
            rounds: {
                format: string;
                options: {
                    [key: string]: unknown;
                };
                seconds: number;
                /** @description It gives no points */
                practice: boolean;
                /** @description The format's */
                title: string;
            }[];
            /** @description About how long it all takes, with briefings, results and the podium */
            seconds: number;
            /** @description Fields for PUT /api/parties/{id} */
            settings: {
                /**
                 * @description `generated` gives every player a friendly name, at once, unless the host has named them
                 * @enum {string}
                 */
                nicknames?: "chosen" | "generated";
                /**
                 * @description With `top`, the screen and the players get only the first five, and each player their own place
                 * @enum {string}
                 */
                ranking?: "all" | "top";
                /** @description false keeps the pages from inviting guests to sign up */
                inviteSignUp?: boolean;
                /** @description For adults: in nicknames, and in what players write */
                allowRudeWords?: boolean;
            };
            id: string;
            name: string;
            /** Format: date-time */
            date: string;
        };
        Site: {
            name: string;
            tagline: string;
            /** @description The address of the picture */
            logo: string | null;
            /** @description A colour, as #rrggbb */
            accent: string;
            announcement: string;
            /** @description Whether it is for members only */
            private: boolean;
            /** @description Whether search engines may list it, unless it is private */
            listed: boolean;
            /** @description Its days end at midnight there */
            timeZone: string;
            /** @description For a visitor whose browser asks for none of its languages */
            language: string;
            /**
             * @description Who chose the zone. With `setting`, TIME_ZONE fixes it
             * @enum {string}
             */
            timeZoneSource: "setting" | "admin" | "host" | "upgrade" | "none";
            /** @description Those that GET /api/site/legal/{kind} has a text for */
            legalNotices?: ("legal" | "privacy")[];
        };
        LegalNotice: {
            /** @description Empty if there is none */
            text: string;
            changedAt: string | null;
        };
        LocalNetwork: {
            /** @description An admin has opened the site to the local network */
            open: boolean;
            /** @description It is closed, and this caller could open it now */
            canOpen: boolean;
            /** @description Others reach it already; HOST fixes the address; a proxy or a container is in front; the caller is not at the server's machine; or that is on no local network */
            whyNot: ("reachable" | "host-set" | "proxy" | "elsewhere" | "no-network") | null;
            /** @description Where others reach the site now, the likeliest first */
            origins: string[];
        };
        Notice: {
            /** @description The same for as long as it says the same */
            id: string;
            /** @description What has happened, such as events/opened */
            code: string;
            /** @description The facts. Each code has its own */
            values: {
                [key: string]: string | number;
            };
            /** @description The page that shows it */
            link: string;
            /**
             * Format: date-time
             * @description When it happened or, where that is not kept, when it was found out
             */
            date: string;
            read: boolean;
        };
        RatedCar: {
            id: string;
            brand: string;
            model: string;
            /** @description Its ratings' photos, the newest 60. Add /thumbnail for a small one */
            image: string[];
            /**
             * @description How it is drawn where it has no photo
             * @enum {string}
             */
            body: "hatch" | "bubble" | "sedan" | "estate" | "suv" | "van" | "pickup" | "coupe" | "muscle" | "roadster" | "wedge" | "prototype";
            /** @enum {string} */
            bodySource: "moderator" | "known" | "chosen" | "guessed";
            ratingCount: number;
            average: {
                weekend: {
                    style: number;
                    acceleration: number;
                    handling: number;
                    funfactor: number;
                    coolfactor: number;
                    totalweekend: number;
                };
                daily: {
                    features: number;
                    comfort: number;
                    quality: number;
                    practicality: number;
                    value: number;
                    totaldaily: number;
                };
                totalScore: number;
            };
            /** Format: date-time */
            dateRated: string;
        };
        Rating: {
            id: string;
            /** @description Rises with each edit, and when its car is renamed or merged */
            version: number;
            user: components["schemas"]["PublicUser"];
            carId: string;
            year: number | null;
            trim: string | null;
            title: string;
            description: string;
            images: string[];
            imageIds: string[];
            ratings: {
                weekend: {
                    style: number;
                    acceleration: number;
                    handling: number;
                    funfactor: number;
                    coolfactor: number;
                    totalweekend: number;
                };
                daily: {
                    features: number;
                    comfort: number;
                    quality: number;
                    practicality: number;
                    value: number;
                    totaldaily: number;
                };
            };
            totalScore: number;
            /** @description False while its author has a newer rating of the same car, year and trim */
            counted: boolean;
            /** Format: date-time */
            dateCreated: string;
        };
        RatingWithCar: {
            id: string;
            /** @description Rises with each edit, and when its car is renamed or merged */
            version: number;
            user: components["schemas"]["PublicUser"];
            carId: string;
            year: number | null;
            trim: string | null;
            title: string;
            description: string;
            images: string[];
            imageIds: string[];
            ratings: {
                weekend: {
                    style: number;
                    acceleration: number;
                    handling: number;
                    funfactor: number;
                    coolfactor: number;
                    totalweekend: number;
                };
                daily: {
                    features: number;
                    comfort: number;
                    quality: number;
                    practicality: number;
                    value: number;
                    totaldaily: number;
                };
            };
            totalScore: number;
            /** @description False while its author has a newer rating of the same car, year and trim */
            counted: boolean;
            /** Format: date-time */
            dateCreated: string;
            car: components["schemas"]["RatedCar"];
        };
        RatingComment: {
            id: string;
            ratingId: string | null;
            /** @description For a comment on a shared list */
            listId: string | null;
            user: components["schemas"]["PublicUser"];
            text: string;
            /** Format: date-time */
            date: string;
        };
        CarList: {
            id: string;
            name: string;
            /** @description The page that anyone can read, while it is shared */
            link: string | null;
            /** Format: date-time */
            dateChanged: string;
            user: components["schemas"]["PublicUser"];
            entries: {
                carId: string;
                name: string;
                note: string;
                /** @description null while it has no rating */
                car: components["schemas"]["RatedCar"] | null;
            }[];
        };
        SurvivalRun: {
            id: string;
            /** @constant */
            mode: "survival";
            /** @enum {string} */
            character: "scout" | "ember" | "bruno" | "wisp";
            /** @enum {string} */
            arena: "meadow" | "graveyard" | "glacier";
            /** @description Until the last boss comes */
            minutes: number;
            /** @description Each level adds a rule, and raises the score */
            danger: number;
            /** @description Those that its chests never hold */
            lockedRelics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
            daily: boolean;
            /** @description The day whose daily run it is */
            day: string | null;
            seed: number;
            rulesVersion: number;
        };
        ChaseResult: {
            id: string;
            /** @constant */
            mode: "classic";
            score: number;
            /** @description In seconds */
            duration: number;
            level: number;
            /** @description The address of the screenshot, for its owner and moderators */
            image: string | null;
            /** Format: date-time */
            date: string;
            /** @description The event that it is an attempt in */
            contestId: string | null;
            /** @enum {string} */
            difficulty: "easy" | "normal" | "hard";
            catches: number;
        };
        SurvivalResult: {
            id: string;
            /** @constant */
            mode: "survival";
            /** @enum {string} */
            character: "scout" | "ember" | "bruno" | "wisp";
            /** @enum {string} */
            arena: "meadow" | "graveyard" | "glacier";
            /** @description Until the last boss comes */
            minutes: number;
            /** @description Each level adds a rule, and raises the score */
            danger: number;
            /** @description Those that its chests never hold */
            lockedRelics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
            daily: boolean;
            /** @description The day whose daily run it is */
            day: string | null;
            score: number;
            /** @description In seconds */
            duration: number;
            level: number;
            /** @description The address of the screenshot, for its owner and moderators */
            image: string | null;
            /** Format: date-time */
            date: string;
            /** @description The event that it is an attempt in */
            contestId: string | null;
            ticks: number;
            /**
             * @description escaped: the last boss outlived the overtime. left: the inputs stopped first
             * @enum {string}
             */
            ending: "won" | "died" | "escaped" | "left";
            kills: number;
            coins: number;
            bosses: number;
            dashes: number;
            /** @description How often it stood still for a pick */
            offers: number;
            /** @description The longest that its player went without being hurt */
            unhurtTicks: number;
            relics: ("keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix")[];
            weapons: {
                /** @enum {string} */
                id: "blaster" | "firegun" | "fist" | "laser" | "mines" | "spark" | "frost";
                level: number;
            }[];
            /** @description The level of each */
            passives: {
                [key: string]: number;
            };
            /** @description By weapon, by the dash and by relics */
            damage: {
                [key: string]: number;
            };
            /** @description For a chart of the run */
            samples: {
                tick: number;
                health: number;
                level: number;
                kills: number;
                monsters: number;
            }[];
            /** @description The board that it went on */
            board: string | null;
            /** @description Its player's, once it was saved; for a daily run, on that day */
            place: number | null;
            /** @description It beat its player's best there */
            isBest: boolean;
            /** @description The characters and arenas that it opened for its player */
            unlocked: ("scout" | "ember" | "bruno" | "wisp" | "meadow" | "graveyard" | "glacier")[];
            /** @description Those that it completed */
            feats: ("level" | "minutes" | "win" | "bosses" | "catches" | "dashes" | "kills" | "evolutions" | "chests" | "daily" | "coins" | "unhurt" | "arsenal" | "danger1" | "danger2" | "danger3" | "danger4" | "danger5" | "arenas" | "characters" | "everyEvolution" | "everyRelic" | "noRelics" | "quickWin" | "score")[];
        };
        SurvivalOverview: {
            characters: {
                /** @enum {string} */
                id: "scout" | "ember" | "bruno" | "wisp";
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
            }[];
            arenas: {
                /** @enum {string} */
                id: "meadow" | "graveyard" | "glacier";
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
                /** @description The caller's best score on its board, or 0 */
                best: number;
            }[];
            dangers: {
                level: number;
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
            }[];
            relics: {
                /** @enum {string} */
                id: "keg" | "brambles" | "hourglass" | "bubble" | "fang" | "drum" | "carrot" | "glove" | "satchel" | "anchor" | "scythe" | "phoenix";
                isOpen: boolean;
                /** @description What unlocks it, unless it is open from the start */
                feat: string | null;
            }[];
            feats: {
                /** @enum {string} */
                id: "level" | "minutes" | "win" | "bosses" | "catches" | "dashes" | "kills" | "evolutions" | "chests" | "daily" | "coins" | "unhurt" | "arsenal" | "danger1" | "danger2" | "danger3" | "danger4" | "danger5" | "arenas" | "characters" | "everyEvolution" | "everyRelic" | "noRelics" | "quickWin" | "score";
                text: string;
                goal: number;
                progress: number;
            }[];
            daily: {
                day: string;
                /** @enum {string} */
                character: "scout" | "ember" | "bruno" | "wisp";
                /** @enum {string} */
                arena: "meadow" | "graveyard" | "glacier";
                /** Format: date-time */
                endsAt: string;
                played: boolean;
                /** @description The caller's best score on its board, or 0 */
                best: number;
            };
            /** @description The caller's unfinished runs outside contests, the latest first */
            open: components["schemas"]["SurvivalRun"][];
        };
        QuizQuestion: {
            /** @constant */
            type: "choice";
            text: string;
            choices: string[];
            /** @description Indexes into choices, from 0 */
            correct: number[];
            /** @description A player must pick every right choice */
            pickAll?: boolean;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "truefalse";
            text: string;
            /** @description null only in a draft */
            correct: boolean | null;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "text";
            text: string;
            accepted: string[];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "number";
            text: string;
            /** @description null only in a draft */
            correct: number | null;
            /** @description Without it, the closer earns more */
            tolerance?: number;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "order";
            text: string;
            /** @description In the right order */
            choices: string[];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "pairs";
            text: string;
            pairs: [
                string,
                string
            ][];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "poll";
            text: string;
            /** @description None for a word cloud */
            choices?: string[];
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        } | {
            /** @constant */
            type: "slide";
            text: string;
            /** @description From POST /api/images */
            imageId?: string;
            /** @description 20 if not given */
            seconds?: number;
            /**
             * @description 1,000 if not given
             * @enum {number}
             */
            points?: 0 | 1000 | 2000;
            explanation?: string;
        };
        QuizSummary: {
            id: string;
            title: string;
            /**
             * @description shared is another member's
             * @enum {string}
             */
            source: "own" | "builtIn" | "shared";
            /** @description A username, or null for a built-in quiz */
            author: string | null;
            /** @description Of a built-in quiz */
            description: string | null;
            shared: boolean;
            /** @description Of questions that can be played. null where they never run out */
            count: number | null;
            unfinishedCount: number;
            /** @description How many a round plays, unless its options say */
            usualCount: number;
            /** @description Its questions are made for each round, so there are none to read or copy */
            generated: boolean;
            changedAt: string | null;
        };
        Quiz: {
            id: string;
            title: string;
            /**
             * @description shared is another member's
             * @enum {string}
             */
            source: "own" | "builtIn" | "shared";
            /** @description A username, or null for a built-in quiz */
            author: string | null;
            /** @description Of a built-in quiz */
            description: string | null;
            shared: boolean;
            /** @description Of questions that can be played. null where they never run out */
            count: number | null;
            unfinishedCount: number;
            /** @description How many a round plays, unless its options say */
            usualCount: number;
            /** @description Its questions are made for each round, so there are none to read or copy */
            generated: boolean;
            changedAt: string | null;
            version: number;
            /** @description It is being played, so only its author can read, copy or export it */
            locked: boolean;
            /** @description Absent if it is locked or generated, and from the reply to a draft */
            questions?: components["schemas"]["QuizQuestion"][];
            /** @description Play skips these */
            unfinished: {
                index: number;
                lacks: {
                    /** @enum {string} */
                    field: "text" | "choices" | "correct" | "accepted" | "pairs";
                    message: string;
                }[];
            }[];
        };
        QuizImport: {
            /** @description null after a dry run, and if no question could be read */
            id: string | null;
            title: string;
            /** @enum {string} */
            format: "sheet" | "zip" | "gift" | "aiken" | "moodle" | "terms";
            questions: components["schemas"]["QuizQuestion"][];
            problems: {
                /** @description Of a sheet */
                row?: number;
                /** @description Of any other file */
                line?: number;
                message: string;
            }[];
            /** @description How many came in the file. A dry run's questions lack them */
            pictures: number;
            /** @description How a sheet's columns were read */
            sheet?: components["schemas"]["Sheet"];
            /** @description In which a text file was read */
            encoding?: string;
            /** @description The file is not Unicode, and no encoding was given */
            encodingGuessed?: boolean;
        };
        ShopCar: {
            engineLevel: number;
            wheelsLevel: number;
            turbo: number;
            model: string;
            urlImage: string;
            id: string;
            price: number;
            levelRequired: number;
            /** Format: date-time */
            dateCreated: string;
            owned: boolean;
            locked: boolean;
        };
        OwnedCar: {
            engineLevel: number;
            wheelsLevel: number;
            turbo: number;
            model: string;
            urlImage: string;
            id: string;
            price: number;
            levelRequired: number;
            /** Format: date-time */
            dateCreated: string;
            damage: number;
            repairCost: number;
            salePrice: number;
            /** @description null at the cap */
            upgrades: {
                engine: {
                    to: number;
                    cost: number;
                } | null;
                wheels: {
                    to: number;
                    cost: number;
                } | null;
                turbo: {
                    to: number;
                    cost: number;
                } | null;
            };
            caps: {
                engineLevel: number;
                wheelsLevel: number;
                turbo: number;
            };
        };
        RaceMap: {
            id: string;
            name: string;
            prizes: number[];
            respectGiven: number[];
            damageToTake: number;
            levelRequired: number;
            laps: number;
            twistiness: number;
            /** @enum {string} */
            scenery: "meadow" | "desert" | "snow" | "night" | "coast";
            /** @description A closed course in a field of 1000 by 620 */
            track: {
                x: number;
                y: number;
            }[];
        };
        RaceSummary: {
            id: string;
            link: string;
            /** Format: date-time */
            dateCreated: string;
            /**
             * @description A simulated race is never running
             * @enum {string}
             */
            status: "waiting" | "running" | "finished" | "cancelled";
            /**
             * @description driven: a Quick Race that its driver drives
             * @enum {string}
             */
            kind: "simulated" | "driven" | "live";
            live: boolean;
            /** @description The map's, but two or three in a race that is driven or live */
            laps: number;
            creator: string;
            map: components["schemas"]["RaceMap"];
            users: {
                /** @description null for a house driver or a deleted player */
                userId: string | null;
                username: string;
                house: boolean;
                car: {
                    engineLevel: number;
                    wheelsLevel: number;
                    turbo: number;
                    model: string;
                    urlImage: string;
                    damage: number;
                };
                /** @enum {string} */
                style: "normal" | "careful" | "aggressive";
                /** @description The best qualifying lap, if one was driven */
                qualifying?: {
                    timeMs: number;
                    /** @description The share that it adds, up to 0.02 */
                    pace: number;
                };
            }[];
            ranking: {
                place: number;
                /** @description The index in users */
                seat: number;
                username: string;
                house: boolean;
                model: string;
                /** @description Seconds. null if a car that was driven did not finish */
                time: number | null;
                /** @description The seconds of each lap, in a race that was driven */
                laps?: number[];
                prize: number;
                respect: number;
                damage: number;
            }[];
            /** @description How much longer the race is on show; 0 before and after */
            showLeftMs: number;
        };
        Race: {
            id: string;
            link: string;
            /** Format: date-time */
            dateCreated: string;
            /**
             * @description A simulated race is never running
             * @enum {string}
             */
            status: "waiting" | "running" | "finished" | "cancelled";
            /**
             * @description driven: a Quick Race that its driver drives
             * @enum {string}
             */
            kind: "simulated" | "driven" | "live";
            live: boolean;
            /** @description The map's, but two or three in a race that is driven or live */
            laps: number;
            creator: string;
            map: components["schemas"]["RaceMap"];
            users: {
                /** @description null for a house driver or a deleted player */
                userId: string | null;
                username: string;
                house: boolean;
                car: {
                    engineLevel: number;
                    wheelsLevel: number;
                    turbo: number;
                    model: string;
                    urlImage: string;
                    damage: number;
                };
                /** @enum {string} */
                style: "normal" | "careful" | "aggressive";
                /** @description The best qualifying lap, if one was driven */
                qualifying?: {
                    timeMs: number;
                    /** @description The share that it adds, up to 0.02 */
                    pace: number;
                };
            }[];
            ranking: {
                place: number;
                /** @description The index in users */
                seat: number;
                username: string;
                house: boolean;
                model: string;
                /** @description Seconds. null if a car that was driven did not finish */
                time: number | null;
                /** @description The seconds of each lap, in a race that was driven */
                laps?: number[];
                prize: number;
                respect: number;
                damage: number;
            }[];
            /** @description How much longer the race is on show; 0 before and after */
            showLeftMs: number;
            creatorId: string | null;
            rematchId: string | null;
            /** @description It was cancelled after its start, through no fault of its drivers */
            void: boolean;
            /** @description Once a race that is driven or live has started. Its users are then in the order of the grid */
            start: {
                /** @description Of the rules */
                version: number;
                laps: number;
                seed: number;
                /** @description Of each car's bot: 0 is a beginner, and 1 an expert */
                skills: number[];
                /** @description How long the others have once the winner is home */
                graceSeconds: number;
            } | null;
            /** @description For each of a simulated race's users: the milliseconds at the end of each sector, and the sectors with a spin */
            replay: {
                splits: number[];
                spins: number[];
            }[];
        };
        Job: {
            id: string;
            name: string;
            money: number;
            busyHours: number;
        };
        Driver: {
            username: string;
            money: number;
            respect: number;
            level: number;
            nextLevelAt: number;
            /** @description Equal respect shares one */
            rank: number;
            busyUntil: string | null;
            job: {
                id: string;
                name: string;
                money: number;
                busyHours: number;
                leftMs: number;
            } | null;
            waitingIn: {
                raceId: string;
                model: string;
                /** @constant */
                isRunning?: true;
            } | null;
            /** @description Of those that count */
            racesLeftToday: number;
            /** @description The rivals' ids, in each of today's friendlies that paid in full */
            friendlies: string[][];
            /** @description What races that are still on show have paid, for a page that does not want to give it away */
            onShow: {
                raceId: string;
                leftMs: number;
                prize: number;
                respect: number;
            }[];
        };
        Track: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "standard" | "daily" | "map" | "user";
            lesson: string;
            /** @description The track's */
            version: number;
            /** @description Their version */
            physics: number;
            /** @description The centre line, in metres. The lap ends at the first point */
            points: [
                number,
                number
            ][];
            width: number;
            tickRate: number;
            /** @description In milliseconds */
            medals: {
                bronze: number;
                silver: number;
                gold: number;
                author: number;
            };
            /** @description What each medal pays, once */
            rewards: {
                bronze: number;
                silver: number;
                gold: number;
                author: number;
            };
            /** @description All that the simulation needs */
            design: {
                /** @enum {string} */
                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                readonly outline: [
                    number,
                    number
                ][];
                width: number;
                verge: number;
                readonly checkpoints: number[];
                readonly patches: {
                    /** @enum {string} */
                    surface: "asphalt" | "boost" | "gravel" | "ice" | "grass";
                    from: number;
                    to: number;
                    readonly across?: [
                        number,
                        number
                    ];
                }[];
                readonly shortCuts: {
                    from: number;
                    to: number;
                    width: number;
                    /** @enum {string} */
                    surface: "asphalt" | "boost" | "gravel" | "ice" | "grass";
                }[];
            };
            /** @description The medals on standard tracks that open it */
            needs: number;
            /** @description For the caller. The pages keep to it; the routes take any track */
            locked: boolean;
            /** @description The caller's best */
            medal: ("bronze" | "silver" | "gold" | "author") | null;
            /** @description The caller's */
            best: {
                house: {
                    timeMs: number;
                    driveId: string;
                } | null;
                garage: {
                    timeMs: number;
                    driveId: string;
                } | null;
            };
            /** @description When the next daily track takes this one's place */
            endsAt: string | null;
            /** @description Of a member's track */
            maker: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            layout: {
                /** @enum {string} */
                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                /** @enum {number} */
                width: 12 | 15 | 18;
                /** @description A closed loop, in metres with y downwards. The lap starts and ends at the first */
                points: {
                    x: number;
                    y: number;
                    /**
                     * @description Of the stretch to the next point
                     * @enum {string}
                     */
                    surface: "asphalt" | "gravel" | "ice";
                    pad?: {
                        /** @description How far along that stretch */
                        at: number;
                        /** @enum {string} */
                        lane: "middle" | "left" | "right";
                    };
                }[];
            } | null;
            /** @description A member's track that has gone. Only what was begun on it still opens */
            removed: boolean;
        };
        TrackTime: {
            /** @description Equal times share one */
            place: number;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            };
            timeMs: number;
            driveId: string;
            /** @description null for the house car */
            model: string | null;
            /** Format: date-time */
            date: string;
        };
        DrivenCar: {
            /** @description null for the house car */
            model: string | null;
            urlImage: string | null;
            engineLevel: number;
            wheelsLevel: number;
            turbo: number;
            damage: number;
            /**
             * @description The house car has none, nor has a car of physics 1
             * @enum {string}
             */
            handling?: "grip" | "drift" | "heavy";
        };
        UserTrack: {
            id: string;
            name: string;
            maker: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            /** Format: date-time */
            date: string;
            /** @description A track as its maker drew it */
            layout: {
                /** @enum {string} */
                scenery: "meadow" | "desert" | "snow" | "night" | "coast";
                /** @enum {number} */
                width: 12 | 15 | 18;
                /** @description A closed loop, in metres with y downwards. The lap starts and ends at the first */
                points: {
                    x: number;
                    y: number;
                    /**
                     * @description Of the stretch to the next point
                     * @enum {string}
                     */
                    surface: "asphalt" | "gravel" | "ice";
                    pad?: {
                        /** @description How far along that stretch */
                        at: number;
                        /** @enum {string} */
                        lane: "middle" | "left" | "right";
                    };
                }[];
            };
            /** @description In milliseconds */
            medals: {
                bronze: number;
                silver: number;
                gold: number;
                author: number;
            };
            /** @description What the caller's best is good for */
            medal: ("bronze" | "silver" | "gold" | "author") | null;
            /** @description The caller's, in the house car */
            best: {
                timeMs: number;
                driveId: string;
            } | null;
        };
        DriveResult: {
            finished: boolean;
            timeMs: number | null;
            /** @description At each checkpoint that was passed, and at the line */
            splits: number[];
            /** @description The best that this lap is good for. null unless it is ranked */
            medal: ("bronze" | "silver" | "gold" | "author") | null;
            /** @description What this drive paid, when it was first sent */
            reward: number;
            ranked: boolean;
            /** @description Why it is not ranked. too-early: it came less than timeMs after its POST */
            reason: ("unfinished" | "too-early" | "copied" | "too-late") | null;
            /** @description Those that the player did not have */
            newMedals: ("bronze" | "silver" | "gold" | "author")[];
            /** @description With a guest's new medal: what all their medals will pay on signing up */
            rewardWaiting: number;
            /** @description The ids of the tracks that they opened */
            opened: string[];
            /** @description The player's best on the board, in the attempt, or in qualifying */
            improved: boolean;
            /** @description Of the player's best on the track's board, at that moment */
            place: number | null;
            /** @description For a qualifying lap, the share of pace that it is worth: up to 0.02 */
            pace: number | null;
        };
        Ghost: {
            /** @description null for a medal's ghost */
            driveId: string | null;
            track: string;
            /** @description The track's */
            version: number;
            /** @description Their version */
            physics: number;
            /** @enum {string} */
            class: "house" | "garage";
            car: components["schemas"]["DrivenCar"];
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            ranked: boolean;
            /** @description The first position is at the start, and each next one this much later */
            stepMs: number;
            /** @description [x, y, heading in radians] */
            positions: [
                number,
                number,
                number
            ][];
            splits: number[];
            /** @description null if the lap was not finished */
            timeMs: number | null;
        };
        TimeTrialAttempt: {
            id: string;
            contestId: string;
            /** @description Its id */
            track: string;
            user: {
                id: string;
                username: string;
                /** @description A guest's name from a party. Show it in place of the username */
                nickname?: string;
                /** @description The address of the user's picture */
                image: string;
            } | null;
            over: boolean;
            /** @description Until its window closes, by the server's clock */
            leftMs: number;
            /** @description That counted */
            laps: number;
            best: {
                timeMs: number;
                driveId: string;
            } | null;
        };
        SaysGame: {
            id: string;
            /** Format: date-time */
            date: string;
            /** @enum {string} */
            set: "classic" | "alternative" | "numbers" | "arrows";
            /** @enum {unknown} */
            goal: 8 | 14 | 20 | 31 | "endless";
            /** @enum {string} */
            mode: "standard" | "quick";
            /** @description Of the quick mode */
            rulesVersion?: number;
            /** @description The event that it is an attempt in. Until such a game is over, it has no players or sequence */
            contestId: string | null;
            sequence: string[];
            players: {
                userId: string | null;
                username: string;
                score: number;
                /** @enum {string} */
                outcome: "won" | "lost" | "draw";
                /** @description The milliseconds that each completed round's answer took */
                times: number[];
                /** @enum {string} */
                failure?: "wrong" | "late" | "quit";
                /** @description The wrong answer */
                gave?: string[];
            }[];
        };
        SolitaireSettings: {
            sound: boolean;
            /** @description Safe cards go to the stacks by themselves */
            autoPlay: boolean;
            /** @description One tap plays a card to its best place */
            oneTap: boolean;
            /** @enum {string} */
            back: "classic" | "chequered" | "crimson" | "sunset";
            /** @enum {string} */
            cloth: "green" | "blue" | "burgundy" | "slate";
            fourColours: boolean;
            largeFaces: boolean;
            leftHanded: boolean;
        };
        ConcealedCard: {
            /** @constant */
            up: false;
        } | {
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            /** @enum {unknown} */
            value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
            /** @constant */
            up: true;
        };
        OpenCard: {
            /** @enum {string} */
            suit: "clubs" | "diamonds" | "hearts" | "spades";
            /** @enum {unknown} */
            value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
            up: boolean;
        };
        ConcealedTable: {
            pile1: components["schemas"]["ConcealedCard"][];
            pile2: components["schemas"]["ConcealedCard"][];
            pile3: components["schemas"]["ConcealedCard"][];
            pile4: components["schemas"]["ConcealedCard"][];
            pile5: components["schemas"]["ConcealedCard"][];
            pile6: components["schemas"]["ConcealedCard"][];
            pile7: components["schemas"]["ConcealedCard"][];
            stack1: components["schemas"]["ConcealedCard"][];
            stack2: components["schemas"]["ConcealedCard"][];
            stack3: components["schemas"]["ConcealedCard"][];
            stack4: components["schemas"]["ConcealedCard"][];
            draw: components["schemas"]["ConcealedCard"][];
            discard: components["schemas"]["ConcealedCard"][];
        } | {
            pile1: components["schemas"]["ConcealedCard"][];
            pile2: components["schemas"]["ConcealedCard"][];
            pile3: components["schemas"]["ConcealedCard"][];
            pile4: components["schemas"]["ConcealedCard"][];
            pile5: components["schemas"]["ConcealedCard"][];
            pile6: components["schemas"]["ConcealedCard"][];
            pile7: components["schemas"]["ConcealedCard"][];
            pile8: components["schemas"]["ConcealedCard"][];
            cell1: components["schemas"]["ConcealedCard"][];
            cell2: components["schemas"]["ConcealedCard"][];
            cell3: components["schemas"]["ConcealedCard"][];
            cell4: components["schemas"]["ConcealedCard"][];
            stack1: components["schemas"]["ConcealedCard"][];
            stack2: components["schemas"]["ConcealedCard"][];
            stack3: components["schemas"]["ConcealedCard"][];
            stack4: components["schemas"]["ConcealedCard"][];
        } | {
            pile1: components["schemas"]["ConcealedCard"][];
            pile2: components["schemas"]["ConcealedCard"][];
            pile3: components["schemas"]["ConcealedCard"][];
            pile4: components["schemas"]["ConcealedCard"][];
            pile5: components["schemas"]["ConcealedCard"][];
            pile6: components["schemas"]["ConcealedCard"][];
            pile7: components["schemas"]["ConcealedCard"][];
            pile8: components["schemas"]["ConcealedCard"][];
            pile9: components["schemas"]["ConcealedCard"][];
            pile10: components["schemas"]["ConcealedCard"][];
            stack1: components["schemas"]["ConcealedCard"][];
            stack2: components["schemas"]["ConcealedCard"][];
            stack3: components["schemas"]["ConcealedCard"][];
            stack4: components["schemas"]["ConcealedCard"][];
            stack5: components["schemas"]["ConcealedCard"][];
            stack6: components["schemas"]["ConcealedCard"][];
            stack7: components["schemas"]["ConcealedCard"][];
            stack8: components["schemas"]["ConcealedCard"][];
            draw: components["schemas"]["ConcealedCard"][];
        };
        OpenTable: {
            pile1: components["schemas"]["OpenCard"][];
            pile2: components["schemas"]["OpenCard"][];
            pile3: components["schemas"]["OpenCard"][];
            pile4: components["schemas"]["OpenCard"][];
            pile5: components["schemas"]["OpenCard"][];
            pile6: components["schemas"]["OpenCard"][];
            pile7: components["schemas"]["OpenCard"][];
            stack1: components["schemas"]["OpenCard"][];
            stack2: components["schemas"]["OpenCard"][];
            stack3: components["schemas"]["OpenCard"][];
            stack4: components["schemas"]["OpenCard"][];
            draw: components["schemas"]["OpenCard"][];
            discard: components["schemas"]["OpenCard"][];
        } | {
            pile1: components["schemas"]["OpenCard"][];
            pile2: components["schemas"]["OpenCard"][];
            pile3: components["schemas"]["OpenCard"][];
            pile4: components["schemas"]["OpenCard"][];
            pile5: components["schemas"]["OpenCard"][];
            pile6: components["schemas"]["OpenCard"][];
            pile7: components["schemas"]["OpenCard"][];
            pile8: components["schemas"]["OpenCard"][];
            cell1: components["schemas"]["OpenCard"][];
            cell2: components["schemas"]["OpenCard"][];
            cell3: components["schemas"]["OpenCard"][];
            cell4: components["schemas"]["OpenCard"][];
            stack1: components["schemas"]["OpenCard"][];
            stack2: components["schemas"]["OpenCard"][];
            stack3: components["schemas"]["OpenCard"][];
            stack4: components["schemas"]["OpenCard"][];
        } | {
            pile1: components["schemas"]["OpenCard"][];
            pile2: components["schemas"]["OpenCard"][];
            pile3: components["schemas"]["OpenCard"][];
            pile4: components["schemas"]["OpenCard"][];
            pile5: components["schemas"]["OpenCard"][];
            pile6: components["schemas"]["OpenCard"][];
            pile7: components["schemas"]["OpenCard"][];
            pile8: components["schemas"]["OpenCard"][];
            pile9: components["schemas"]["OpenCard"][];
            pile10: components["schemas"]["OpenCard"][];
            stack1: components["schemas"]["OpenCard"][];
            stack2: components["schemas"]["OpenCard"][];
            stack3: components["schemas"]["OpenCard"][];
            stack4: components["schemas"]["OpenCard"][];
            stack5: components["schemas"]["OpenCard"][];
            stack6: components["schemas"]["OpenCard"][];
            stack7: components["schemas"]["OpenCard"][];
            stack8: components["schemas"]["OpenCard"][];
            draw: components["schemas"]["OpenCard"][];
        };
        Move: {
            cards: {
                /** @enum {string} */
                suit: "clubs" | "diamonds" | "hearts" | "spades";
                /** @enum {unknown} */
                value: "ace" | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | "jack" | "queen" | "king";
            }[];
            /** @enum {string} */
            src: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
            /** @enum {string} */
            dst: "pile1" | "pile2" | "pile3" | "pile4" | "pile5" | "pile6" | "pile7" | "pile8" | "pile9" | "pile10" | "stack1" | "stack2" | "stack3" | "stack4" | "stack5" | "stack6" | "stack7" | "stack8" | "cell1" | "cell2" | "cell3" | "cell4" | "draw" | "discard";
        };
        SolitaireSummary: {
            id: string;
            /** @enum {string} */
            variant: "klondike" | "freecell" | "spider";
            /** @description In Klondike */
            drawCount: (1 | 3) | null;
            /** @description In Spider */
            suits: (1 | 2 | 4) | null;
            /** @enum {string} */
            status: "playing" | "won" | "given-up";
            version: number;
            moves: number;
            score: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Every card then shows as face down. A move resumes the game */
            paused: boolean;
            ranked: boolean;
            /** @enum {string} */
            deal: "random" | "winnable" | "daily" | "easy" | "medium" | "hard" | "supplied" | "numbered";
            dealNumber: number | null;
            /** @description For an easy, medium or hard deal: the moves of the solver's win */
            par: number | null;
            /** @description While its day lasts, a daily deal has no hint, history or review */
            secretUntil: string | null;
            /** @description The event that it is an attempt in. Until that closes, it has no hint, undo, history or review */
            contestId: string | null;
            /** Format: date-time */
            dateCreated: string;
        };
        SolitaireGame: {
            id: string;
            /** @enum {string} */
            variant: "klondike" | "freecell" | "spider";
            /** @description In Klondike */
            drawCount: (1 | 3) | null;
            /** @description In Spider */
            suits: (1 | 2 | 4) | null;
            /** @enum {string} */
            status: "playing" | "won" | "given-up";
            version: number;
            moves: number;
            score: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Every card then shows as face down. A move resumes the game */
            paused: boolean;
            ranked: boolean;
            /** @enum {string} */
            deal: "random" | "winnable" | "daily" | "easy" | "medium" | "hard" | "supplied" | "numbered";
            dealNumber: number | null;
            /** @description For an easy, medium or hard deal: the moves of the solver's win */
            par: number | null;
            /** @description While its day lasts, a daily deal has no hint, history or review */
            secretUntil: string | null;
            /** @description The event that it is an attempt in. Until that closes, it has no hint, undo, history or review */
            contestId: string | null;
            /** Format: date-time */
            dateCreated: string;
            /** @description The running total, which may be negative. The score is this, or 0 */
            points: number;
            /** @description Where playedSeconds stops, unless a move is made */
            maxPlayedSeconds: number;
            hinted: boolean;
            canFinish: boolean;
            canUndo: boolean;
            canRedo: boolean;
            /** @constant */
            revealed: false;
            state: components["schemas"]["ConcealedTable"];
        } | {
            id: string;
            /** @enum {string} */
            variant: "klondike" | "freecell" | "spider";
            /** @description In Klondike */
            drawCount: (1 | 3) | null;
            /** @description In Spider */
            suits: (1 | 2 | 4) | null;
            /** @enum {string} */
            status: "playing" | "won" | "given-up";
            version: number;
            moves: number;
            score: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Every card then shows as face down. A move resumes the game */
            paused: boolean;
            ranked: boolean;
            /** @enum {string} */
            deal: "random" | "winnable" | "daily" | "easy" | "medium" | "hard" | "supplied" | "numbered";
            dealNumber: number | null;
            /** @description For an easy, medium or hard deal: the moves of the solver's win */
            par: number | null;
            /** @description While its day lasts, a daily deal has no hint, history or review */
            secretUntil: string | null;
            /** @description The event that it is an attempt in. Until that closes, it has no hint, undo, history or review */
            contestId: string | null;
            /** Format: date-time */
            dateCreated: string;
            /** @description The running total, which may be negative. The score is this, or 0 */
            points: number;
            /** @description Where playedSeconds stops, unless a move is made */
            maxPlayedSeconds: number;
            hinted: boolean;
            canFinish: boolean;
            canUndo: boolean;
            canRedo: boolean;
            /** @constant */
            revealed: true;
            state: components["schemas"]["OpenTable"];
        };
        /** @description With Prefer: return=minimal. Lay it over the game as it was */
        SolitaireChange: {
            version: number;
            moves: number;
            score: number;
            /** @description The running total, which may be negative. The score is this, or 0 */
            points: number;
            /** @description Since the first move */
            seconds: number;
            /** @description Likewise, without pauses, and with at most two minutes between moves */
            playedSeconds: number;
            /** @description Where playedSeconds stops, unless a move is made */
            maxPlayedSeconds: number;
            ranked: boolean;
            canFinish: boolean;
            canUndo: boolean;
            canRedo: boolean;
            /** @description The places that changed */
            state: {
                [key: string]: components["schemas"]["ConcealedCard"][];
            };
        };
        SolitaireError: {
            /** @description A sentence that a player can act on */
            error: string;
            /** @description Stable, such as solitaire/stale-version */
            code: string;
            /** @description A message for each bad field */
            fields?: {
                [key: string]: string;
            };
            game?: components["schemas"]["SolitaireGame"];
            /** @description How many cards can move, when a run is too long */
            limit?: number;
        };
        SolitairePuzzle: {
            /** @enum {string} */
            grade: "easy" | "medium" | "hard";
            /** @description FreeCell with four piles and one cell */
            state: {
                [key: string]: components["schemas"]["OpenCard"][];
            };
            /** @description How many moves there are, of which one wins */
            choices: number;
            tries: number;
            /** @description A whole win, once the caller has found its first move */
            solution: components["schemas"]["Move"][] | null;
        };
        SolitaireRecord: {
            played: number;
            won: number;
            streak: number;
            bestStreak: number;
            bestSeconds: number | null;
            bestScore: number | null;
            /** @description Of all these games together */
            playedSeconds: number;
            bestPlayedSeconds: number | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
