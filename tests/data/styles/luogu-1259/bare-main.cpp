#include<stdio.h>
#include<string.h>
#include<stdlib.h>
char a[300],t[16];int n,e;
inline void f(register int k){memcpy(a+e,a+k,2);memset(a+k,'-',2);e=k;puts(a);}
main(){gets(t);n=atoi(t);memset(a,'o',n);memset(a+n,'*',n);strcat(a,"--");e=2*n;puts(a);
for(register int i=n;i>4;--i)f(i-1),f(2*i-2);
f(3);f(7);f(1);f(6);f(0);}
